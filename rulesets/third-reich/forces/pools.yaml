# Every counter that a country can have: those on the map in 1939, and those that it may build.
# The dated additions are those of the campaign game.

pools:
  Germany:
    start:
      infantry 3-3: 28
      armor 4-6: 12
      paratroops 3-3: 1
      air 5-4: 6
      fleet 9: 4
      replacement: 8
      airbase counter: 3
    spring 1943: {armor 5-6: 2}
    spring 1944: {infantry 3-3: 3, infantry 1-3: 6, armor 4-6: 1}
    assumed:
      spring 1943: Only the year is given, so they join in its first turn.
      spring 1944: Only the year is given, so they join in its first turn.

  Italy:
    start:
      infantry 3-3: 2
      infantry 2-3: 4
      infantry 1-3: 6
      armor 2-5: 2
      air 5-4: 2
      fleet 9: 5
      replacement: 6
      airbase counter: 3
    spring 1942: {paratroops 2-3: 1, fleet 9: 1}
    assumed:
      spring 1942: Only the year is given, so they join in its first turn.

  France:
    start:
      {infantry 2-3: 16, armor 3-5: 3, air 5-4: 2, fleet 9: 3, replacement: 4, airbase counter: 3}

  Britain:
    start:
      infantry 3-4: 6
      infantry 1-3: 3
      armor 4-5: 3
      armor 2-5: 1
      air 5-4: 3
      air 1-4: 5
      fleet 9: 9
      replacement: 6
      airbase counter: 3
    summer 1942: {infantry 3-4: 1, paratroops 3-3: 1, armor 4-5: 1, fleet 9: 1}

  USSR:
    start:
      infantry 3-3: 5
      infantry 2-3: 10
      infantry 1-3: 15
      armor 3-5: 6
      air 5-4: 3
      fleet 9: 3
      airbase counter: 3
    spring 1942: {infantry 3-3: 15, paratroops 2-3: 2, armor 4-5: 4}
    assumed:
      spring 1942: Only the year is given, so they join in its first turn.

  USA:
    spring 1942:
      infantry 3-4: 15
      armor 5-6: 5
      paratroops 3-3: 1
      air 5-4: 5
      fleet 9: 7
      replacement: 7
      airbase counter: 3
    assumed:
      spring 1942: The campaign's additions have no date, so they come when the USA enters the war.

  # The minor countries.
  Belgium: {start: {infantry 2-3: 1, infantry 1-3: 3, air 1-4: 1}}
  Bulgaria: {start: {infantry 1-3: 4, air 1-4: 1}}
  Denmark: {start: {infantry 1-3: 1, air 1-4: 1}}
  Finland: {start: {infantry 2-3: 5, air 1-4: 1}}
  Greece: {start: {infantry 2-3: 4, air 1-4: 1}}
  Hungary: {start: {infantry 2-3: 1, infantry 1-3: 6, air 1-4: 1}}
  Netherlands: {start: {infantry 2-3: 1, air 1-4: 1}}
  Norway: {start: {infantry 1-3: 2}}
  Poland: {start: {infantry 2-3: 3, infantry 1-3: 7, air 1-4: 2}}
  Rumania: {start: {infantry 2-3: 2, infantry 1-3: 6, air 1-4: 1}}
  Spain: {start: {infantry 2-3: 7, armor 2-5: 1, air 2-4: 3, fleet 2: 4}}
  Sweden: {start: {infantry 2-3: 5, air 1-4: 1, fleet 2: 2}}
  Turkey: {start: {infantry 2-3: 7, armor 2-5: 2, air 2-4: 2, fleet 2: 3}}
  Yugoslavia: {start: {infantry 2-3: 5, air 1-4: 2}}
