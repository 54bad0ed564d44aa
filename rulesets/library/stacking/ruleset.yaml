format: 1
name: stacking
title: Stacking limits
uses: [movement]
