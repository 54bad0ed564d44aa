variant: advantages
tables:
  advantage:
    title: The national advantages, and whose they are
    rows_by: name
    gives: country
    rows:
      rasputitsa: USSR
      guard_tank_regiments: USSR
      conscripts: USSR
      u_boat_program: Germany
      royal_tigers: Germany
      fortress_europe: Germany
      joint_strike: Britain
      commonwealth_troops: Britain
      french_resistance: Britain
      long_range_fighters: USA
      mechanized_army: USA
      liberty_ship_program: USA
---
variant: draft
tables:
  declarations:
    title: Advantages declared in each round
    rows_by: date
    gives: {german: number, each_ally: number, one_ally: number}
    rows:
      turn 1: [2, 2, 0]
      turn 2: [2, 0, 1]
      turn 3: [1, 0, 1]
      turn 4: [1, 0, 1]
      turn 5: [0, 0, 0]
