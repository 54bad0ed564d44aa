format: 1
name: axis-allies-europe
title: Axis & Allies Europe
uses: [map-key, movement, control, builds]
