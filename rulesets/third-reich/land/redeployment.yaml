tables:
  redeployment_limits:
    title: The units that a power may redeploy in a turn
    rows_by: country
    gives: number
    rows: {Germany: 9, Italy: 5, Britain: 7, France: 5, USSR: 6, USA: 10}
    assumed: Only Germany's is given. The others are scaled to each power's means.
