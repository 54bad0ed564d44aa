format: 1
name: control
title: Hexes change hands as units enter them
uses: [movement]
