format: 1
name: line-of-sight
title: Line of sight
