scenarios:
  1939-deployed:
    title: The 1939 scenario, with every unit placed
    based_on: 1939
    assumed: The players choose these hexes. This is one legal choice, and no advice.
    setup:
      Poland:
        - {at: Warsaw, units: {infantry 2-3: 2, air 1-4: 1}}
        - {at: Brest-Litovsk, units: {infantry 1-3: 1, air 1-4: 1}}
        - {at: Lodz, units: {infantry 2-3: 1}}
        - {at: Krakow, units: {infantry 1-3: 1}}
        - {at: L35, units: {infantry 1-3: 2}}
        - {at: M34, units: {infantry 1-3: 1}}
        - {at: L36, units: {infantry 1-3: 1}}
        - {at: O34, units: {infantry 1-3: 1}}
      Italy:
        - {at: Tirane, units: {infantry 1-3: 1}}
        - {at: Tobruk, units: {infantry 1-3: 1}}
        - {at: Tripoli, units: {infantry 1-3: 1}}
        - {at: Taranto, units: {fleet 9: 2, infantry 1-3: 1}}
        - {at: Naples, units: {fleet 9: 2}}
        - {at: Rome, units: {armor 2-5: 1, air 5-4: 1}}
        - {at: Turin, units: {infantry 3-3: 2}}
        - {at: Venice, units: {infantry 1-3: 1, air 5-4: 1}}
        - {at: Syracuse, units: {infantry 1-3: 1}}
      France:
        - {at: Tunis, units: {infantry 2-3: 1}}
        - {at: Beirut, units: {infantry 2-3: 1}}
        - {at: Paris, units: {armor 3-5: 1, replacement: 1, air 5-4: 1}}
        - {at: Lyons, units: {replacement: 1, air 5-4: 1}}
        - {at: Marseilles, units: {fleet 9: 2}}
        - {at: Brest, units: {fleet 9: 1}}
        - {at: Calais, units: {infantry 2-3: 1}}
        - {at: M24, units: {infantry 2-3: 1}}
        - {at: N24, units: {infantry 2-3: 1}}
        - {at: Sedan, units: {infantry 2-3: 2}}
        - {at: Metz, units: {infantry 2-3: 1}}
        - {at: P25, units: {infantry 2-3: 1}}
        - {at: Strasbourg, units: {infantry 2-3: 1}}
        - {at: T21, units: {infantry 2-3: 1}}
        - {at: U20, units: {infantry 2-3: 1}}
      Britain:
        - {at: Malta, units: {infantry 1-3: 1, air 1-4: 1}}
        - {at: Gibraltar, units: {fleet 9: 2, air 1-4: 1}}
        - {at: Haifa, units: {infantry 1-3: 1}}
        - {at: Alexandria, units: {infantry 1-3: 1, fleet 9: 1}}
        - {at: Cairo, units: {armor 2-5: 1, air 1-4: 2}}
        - {at: London, units: {infantry 3-4: 1, armor 4-5: 1, air 5-4: 1}}
        - {at: Southampton, units: {infantry 3-4: 1, fleet 9: 1}}
        - {at: Manchester, units: {infantry 3-4: 1, air 5-4: 1}}
        - {at: Scapa Flow, units: {fleet 9: 2}}
      USSR:
        - {at: Leningrad, units: {infantry 2-3: 1, fleet 9: 2}}
        - {at: Moscow, units: {armor 3-5: 1}}
        - {at: Odessa, units: {infantry 1-3: 1}}
        - {at: Kharkov, units: {infantry 1-3: 1}}
        - {at: Grozny, units: {infantry 1-3: 1}}
        - {at: Sevastopol, units: {infantry 1-3: 1, fleet 9: 1}}
        - {at: Minsk, units: {infantry 2-3: 1, armor 3-5: 1, air 5-4: 1}}
        - {at: Kiev, units: {infantry 2-3: 1, armor 3-5: 1, air 5-4: 1}}
        - {at: Vitebsk, units: {infantry 2-3: 1, infantry 1-3: 1}}
        - {at: G42, units: {infantry 1-3: 2}}
        - {at: L39, units: {infantry 1-3: 2}}
        - {at: P36, units: {infantry 2-3: 1, infantry 1-3: 1}}
        - {at: R37, units: {infantry 1-3: 2}}
      Germany:
        - {at: K36, units: {armor 4-6: 2}}
        - {at: Königsberg, units: {infantry 3-3: 2, air 5-4: 1}}
        - {at: K35, units: {infantry 3-3: 1}}
        - {at: L33, units: {infantry 3-3: 1}}
        - {at: Breslau, units: {armor 4-6: 2, air 5-4: 1}}
        - {at: Q33, units: {infantry 3-3: 1}}
        - {at: Berlin, units: {air 5-4: 1}}
        - {at: Kiel, units: {fleet 9: 2}}
        - {at: Essen, units: {infantry 3-3: 1, air 5-4: 1}}
        - {at: Aachen, units: {infantry 3-3: 1}}
        - {at: Stuttgart, units: {infantry 3-3: 1}}
