scenarios:
  1941:
    title: Spring 1941
    date: turn 1
    ends: turn 6
    treasury: {Germany: 30, USSR: 20, Britain: 18, USA: 22}
    assumed: The source gives no set-up. Each country starts with one turn's income.
    setup:
      Germany:
        - {at: C5, units: {infantry: 5, fighter: 3}}
        - {at: Poland, units: {infantry: 4, tank: 4}}
        - {at: Hungary, units: {infantry: 3, artillery: 2}}
        - {at: France, units: {infantry: 2, artillery: 1}}
        - {at: Libya, units: {tank: 1}}
        - {at: Azores, units: {submarine: 2}}
      USSR:
        - {at: East Poland, units: {infantry: 5, artillery: 2}}
        - {at: Ukraine, units: {infantry: 3, tank: 1}}
        - {at: Leningrad, units: {infantry: 2}}
        - {at: Moscow, units: {tank: 1, fighter: 1}}
      Britain:
        - {at: United Kingdom, units: {infantry: 3, fighter: 1}}
        - {at: Egypt, units: {infantry: 2}}
        - {at: North Sea, units: {transport: 1, destroyer: 1}}
      USA:
        - {at: United States, units: {infantry: 2, tank: 1}}
        - {at: US Eastern Coast, units: {transport: 1, destroyer: 1}}
