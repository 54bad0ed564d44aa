scenarios:
  campaign:
    title: The campaign game
    based_on: 1939
    ends: summer 1945
    state: {terms: whole_war}
