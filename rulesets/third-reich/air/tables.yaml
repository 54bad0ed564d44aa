tables:
  air_quality:
    title: What a country adds to its die in air combat
    rows_by: country
    gives: number
    rows: {Germany: 0, Britain: 0, USA: 0, Italy: -1, France: -1, USSR: -1}
    otherwise: -2
