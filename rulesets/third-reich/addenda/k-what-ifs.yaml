variant: K8
pools:
  Ireland:
    start: {infantry 1-3: 4, air 1-4: 1}
    assumed: The article suggests a minor country's army, so this is Bulgaria's.
