format: 1
name: map-key
title: Common terrain and map features
