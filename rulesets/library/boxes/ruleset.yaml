format: 1
name: boxes
title: Holding boxes off the map
uses: [deployment]
