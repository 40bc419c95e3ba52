# Known deviations, for tickwise's --known. Comments are lost on --update-known.
format: 1
deviations:
  - runtime: node
    versions: ['26']
    reason: 'Found by fuzzing (order: microtask).'
    findings:
      - 51a83bf01a30
