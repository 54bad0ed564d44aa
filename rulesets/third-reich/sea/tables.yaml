tables:
  interception:
    title: The highest roll that intercepts at sea, by distance
    rows_by: number
    gives: number
    rows: {1: 6, 2-10: 5, 11-18: 4, 19-24: 3, 25-30: 2, 31+: 1}
