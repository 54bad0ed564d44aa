variant: F5
unit_types:
  Croatian infantry 1-3: {arm: infantry, strength: 1, movement: 3, symbol: infantry, face: 1-3}
