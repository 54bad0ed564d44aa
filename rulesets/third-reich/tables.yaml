tables:
  # A eliminates the side that rolled and D the other; Ex is an exchange. CA is a counterattack at
  # face value, and CA1 to CA3 are counterattacks at 1:1 to 1:3.
  combat:
    title: Combat results
    rows_by: d6
    columns_by: odds
    gives: [A, D, Ex, CA, CA1, CA2, CA3]
    columns:
      [   1:4, 1:3, 1:2, 1:1, 2:1, 3:1, 4:1, 5:1]
    rows:
      1: [Ex,  Ex,  Ex,  Ex,  Ex,  Ex,  Ex,  Ex]
      2: [A,   Ex,  Ex,  CA,  CA2, CA2, CA3, D]
      3: [A,   A,   CA,  CA,  CA2, CA3, D,   D]
      4: [A,   A,   A,   Ex,  CA1, D,   D,   D]
      5: [A,   A,   A,   A,   D,   D,   D,   D]
      6: [A,   A,   A,   D,   D,   D,   D,   D]

  attrition:
    title: Units and hexes lost to attrition, by ground factors in contact
    rows_by: d6
    columns_by: number
    gives: {units: number, hexes: number}
    columns:
      [   1-10,   11-20,  21-30,  31-40,  41-50,  51-60,  61+]
    rows:
      1: [[1, 0], [2, 1], [3, 2], [4, 3], [5, 4], [6, 4], [7, 4]]
      2: [[1, 0], [2, 0], [3, 1], [4, 2], [5, 3], [6, 3], [7, 3]]
      3: [[0, 0], [1, 1], [3, 0], [4, 1], [5, 2], [6, 2], [7, 2]]
      4: [[0, 0], [1, 0], [2, 1], [3, 1], [4, 1], [5, 2], [6, 2]]
      5: [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [4, 1], [5, 2]]
      6: [[0, 0], [0, 0], [1, 0], [2, 0], [3, 0], [4, 1], [4, 2]]

  interception:
    title: The highest roll that intercepts at sea, by distance
    rows_by: number
    gives: number
    rows: {1: 6, 2-10: 5, 11-18: 4, 19-24: 3, 25-30: 2, 31+: 1}
