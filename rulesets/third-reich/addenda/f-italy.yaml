variant: F4
unit_types:
  Italian infantry 1-3: {arm: infantry, strength: 1, movement: 3, symbol: infantry, face: 1-3}
tables:
  italian_fleet_fate:
    title: What becomes of a factor of the Italian navy
    rows_by: d6
    gives: [scuttled, joins_allies, joins_germany]
    rows: {1-2: scuttled, 3-4: joins_allies, 5-6: joins_germany}
    assumed: The table is missing from our copy. The text gives its three results, but no odds.
