# A ground or air unit is named by its strength and movement, and a fleet by its strength.

unit_fields:
  arm: {type: [infantry, armor, paratroops, partisan, replacement, air, airbase, fleet]}
  strength: {type: number}
  movement: {type: number, default: 0}

unit_types:
  infantry 1-3: {arm: infantry, strength: 1, movement: 3, symbol: infantry, face: 1-3}
  infantry 2-3: {arm: infantry, strength: 2, movement: 3, symbol: infantry, face: 2-3}
  infantry 3-3: {arm: infantry, strength: 3, movement: 3, symbol: infantry, face: 3-3}
  infantry 3-4: {arm: infantry, strength: 3, movement: 4, symbol: infantry, face: 3-4}

  armor 2-5: {arm: armor, strength: 2, movement: 5, symbol: armor, face: 2-5}
  armor 3-5: {arm: armor, strength: 3, movement: 5, symbol: armor, face: 3-5}
  armor 4-5: {arm: armor, strength: 4, movement: 5, symbol: armor, face: 4-5}
  armor 4-6: {arm: armor, strength: 4, movement: 6, symbol: armor, face: 4-6}
  armor 5-6: {arm: armor, strength: 5, movement: 6, symbol: armor, face: 5-6}

  paratroops 2-3: {arm: paratroops, strength: 2, movement: 3, symbol: airborne, face: 2-3}
  paratroops 3-3: {arm: paratroops, strength: 3, movement: 3, symbol: airborne, face: 3-3}

  partisan 1-3: {arm: partisan, strength: 1, movement: 3, symbol: infantry, face: 1-3}

  air 1-4: {arm: air, strength: 1, movement: 4, symbol: air, face: 1-4}
  air 2-4: {arm: air, strength: 2, movement: 4, symbol: air, face: 2-4}
  air 3-4: {arm: air, strength: 3, movement: 4, symbol: air, face: 3-4}
  air 4-4: {arm: air, strength: 4, movement: 4, symbol: air, face: 4-4}
  air 5-4: {arm: air, strength: 5, movement: 4, symbol: air, face: 5-4}

  airbase counter: {arm: airbase, strength: 0, symbol: air, face: base}
  fleet 1: {arm: fleet, strength: 1, symbol: naval, face: 1}
  fleet 2: {arm: fleet, strength: 2, symbol: naval, face: 2}
  fleet 3: {arm: fleet, strength: 3, symbol: naval, face: 3}
  fleet 4: {arm: fleet, strength: 4, symbol: naval, face: 4}
  fleet 5: {arm: fleet, strength: 5, symbol: naval, face: 5}
  fleet 6: {arm: fleet, strength: 6, symbol: naval, face: 6}
  fleet 7: {arm: fleet, strength: 7, symbol: naval, face: 7}
  fleet 8: {arm: fleet, strength: 8, symbol: naval, face: 8}
  fleet 9: {arm: fleet, strength: 9, symbol: naval, face: 9}

  replacement: {arm: replacement, strength: 1, symbol: replacement, face: 1}
