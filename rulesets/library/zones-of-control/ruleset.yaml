format: 1
name: zones-of-control
title: Zones of control
uses: [movement]
