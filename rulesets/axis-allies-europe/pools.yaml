# These hold the set-up. Purchases have no limit.
pools:
  Germany:
    start: {infantry: 14, artillery: 3, tank: 5, fighter: 3, submarine: 2}
  USSR:
    start: {infantry: 10, artillery: 2, tank: 2, fighter: 1}
  Britain:
    start: {infantry: 5, fighter: 1, transport: 1, destroyer: 1}
  USA:
    start: {infantry: 2, tank: 1, transport: 1, destroyer: 1}
