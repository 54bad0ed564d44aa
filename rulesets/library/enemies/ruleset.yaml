format: 1
name: enemies
title: Who is whose enemy
