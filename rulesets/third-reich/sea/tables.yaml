tables:
  interception:
    title: The highest roll that intercepts at sea, by distance
    rows_by: number
    gives: number
    rows: {1: 6, 2-10: 5, 11-18: 4, 19-24: 3, 25-30: 2, 31+: 1}

  naval_size_bonus:
    title: What the larger force adds to its roll at sea
    rows_by: odds
    gives: number
    rows: {1:1: 0, 4:3: 1, 5:3: 2, 2:1: 3, 3:1: 4, 4:1: 5}
    otherwise: 0

  naval_quality:
    title: What a navy adds to its roll
    rows_by: country
    gives: number
    rows: {Germany: +2, Britain: +1, USA: +1, Sweden: +1, France: 0, Italy: -1}
    otherwise: -2

  naval_loss_multiple:
    title: How many times the losses count, by the factors of the smaller force
    rows_by: number
    gives: number
    rows: {17 or less: 1, 18-26: 2, 27-35: 3, 36+: 4}
    assumed: The summary says only that large battles multiply losses. Each whole fleet adds one.

  american_forces:
    title: What the USA has in its box as it enters the war
    rows_by: unit_type
    gives: number
    rows: {infantry 3-4: 10, armor 5-6: 1, fleet 9: 4, air 5-4: 2}
    otherwise: 0
