format: 1
deviations: []
