format: 1
name: reinforcements
title: Reinforcements, by the dates in the pools
uses: [deployment]
