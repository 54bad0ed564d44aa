format: 1
name: kettle-bridge
title: Kettle Bridge
uses: [map-key, movement, control, zones-of-control, stacking, supply, combat, line-of-sight,
  reinforcements]
