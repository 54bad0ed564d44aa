scenarios:
  1939:
    title: The 1939 scenario
    date: fall 1939
    ends: summer 1942
    treasury: {Germany: 150, Italy: 75, France: 85, Britain: 125, USSR: 90}
    control:
      Italy: Albania, Libya
      France: French North Africa, Lebanon-Syria
      Britain: Egypt, Palestine, Transjordan, Iraq
    state:
      at_peace:
        {Italy: yes, USSR: yes, USA: yes, Bulgaria: yes, Finland: yes, Hungary: yes, Rumania: yes}
    setup:
      Poland:
        - {in: Poland, units: {infantry 2-3: 3, infantry 1-3: 7, air 1-4: 2}}
      Italy:
        - {in: Albania, units: {infantry 1-3: 1}}
        - {in: Libya, units: {infantry 1-3: 2}}
        - {in: Italian-held ports, units: {fleet 9: 4}}
        - {in: Italy, units: {infantry 3-3: 2, infantry 1-3: 3, armor 2-5: 1, air 5-4: 2}}
      France:
        - {in: French North Africa, units: {infantry 2-3: 1}}
        - {in: Lebanon-Syria, units: {infantry 2-3: 1}}
        - in: France
          units: {infantry 2-3: 10, armor 3-5: 1, air 5-4: 2, fleet 9: 3, replacement: 2}
      Britain:
        - {at: Malta, units: {infantry 1-3: 1, air 1-4: 1}}
        - {at: Gibraltar, units: {fleet 9: 2, air 1-4: 1}}
        - {in: Palestine, units: {infantry 1-3: 1}}
        - {in: Egypt, units: {infantry 1-3: 1, armor 2-5: 1, fleet 9: 1, air 1-4: 2}}
        - {in: Britain, units: {infantry 3-4: 3, armor 4-5: 1, air 5-4: 2, fleet 9: 3}}
      USSR:
        - {at: Leningrad, units: {infantry 2-3: 1}}
        - {at: Moscow, units: {armor 3-5: 1}}
        - {at: Odessa, units: {infantry 1-3: 1}}
        - {at: Kharkov, units: {infantry 1-3: 1}}
        - {at: Grozny, units: {infantry 1-3: 1}}
        - in: USSR
          units: {infantry 2-3: 4, infantry 1-3: 9, armor 3-5: 2, air 5-4: 2, fleet 9: 3}
      Germany:
        - in: [Germany, Finland]
          units: {infantry 3-3: 8, armor 4-6: 4, air 5-4: 4, fleet 9: 2}
    assumed:
      control: Who holds each colony is not given, so it is the power that did in 1939.
      setup: Units with no stated place start in their home country.
