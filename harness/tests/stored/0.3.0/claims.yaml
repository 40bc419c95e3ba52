format: 1
title: Rules of my own
claims:
  - id: tick-before-immediate
    says: A tick runs before an immediate that is waiting with it.
    hosts: [node]
    for: tick t, immediate i
    if: t waits with i and no uncaught
    then: t before i
    expect: upheld
  - id: immediate-before-timeout
    says: An immediate runs before a timeout that is waiting with it.
    for: immediate i, timeout t
    if: i waits with t
    then: i before t
    expect: {node: refuted}
    because: The timeout may be due first.
    corrected: tick-before-immediate
