format: 1
name: deployment
title: Placing the units that are off the map
uses: [movement]
