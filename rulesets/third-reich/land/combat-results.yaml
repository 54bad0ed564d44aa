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
