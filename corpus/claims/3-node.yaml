format: 1
title: Node's loop
claims:
  - id: tick-before-promise
    says: A `process.nextTick` callback always runs before a promise handler that is waiting with it.
    hosts: [node]
    for: tick t, reaction p
    if: t waits with p
    then: t before p
    expect: refuted
    because: Once the microtask queue is being emptied, ticks wait until it is empty.
    corrected: tick-before-promise-outside-microtasks

  - id: tick-before-promise-outside-microtasks
    says: A tick that is queued by a CommonJS script, a task or another tick runs before the
      microtasks that are waiting with it.
    hosts: [node]
    for: tick t, microtask m
    if: t.parent is main|task|tick and t waits with m
    then: t before m
    expect: upheld

  - id: promise-before-tick-inside-microtasks
    says: A tick that is queued by a microtask waits for the microtasks that are already queued, and
      for those that the same microtask queues.
    hosts: [node, node-esm]
    for: tick t, microtask m
    if: t.parent is microtask and m.queued < t.parent.ended
    then: m before t
    expect: upheld

  - id: top-level-tick-before-promise
    says: Of a tick and a promise handler that the top level queues, the tick runs first.
    for: tick t, reaction p
    if: t.parent is main and p.parent is main
    then: t before p
    expect: {node: upheld, node-esm: refuted}
    because: An ES module with a top-level await is evaluated inside a microtask, and up to Node
      26.13 every module was.
    corrected: promise-before-tick-in-modules

  - id: promise-before-tick-in-modules
    says: Up to Node 26.13, of a tick and a promise handler that an ES module's top level queues, the
      handler runs first.
    hosts: [node-esm@26.13]
    for: tick t, reaction p
    if: t.parent is main and p.parent is main
    then: p before t
    expect: upheld

  - id: tick-queue-is-fifo
    says: Ticks run in the order in which they were queued.
    hosts: [node]
    for: tick a, tick b
    if: a.queued < b.queued
    then: a before b
    expect: upheld

  - id: ticks-always-before-tasks
    says: Ticks always run before the loop goes on to a timer, an immediate or I/O.
    hosts: [node]
    for: tick a, task t
    if: a.queued < t.started
    then: a before t
    expect: refuted
    because: When an `uncaughtException` listener takes an error, the ticks that were still waiting
      stay there until the next task has run.
    corrected: ticks-before-tasks

  - id: ticks-before-tasks
    says: Unless an error goes uncaught, the tick queue is empty when a task starts, so an endless
      chain of ticks starves the loop.
    for: tick a, task t
    if: a.queued < t.started and no uncaught
    then: a before t
    expect: {node: upheld, node@10: refuted}
    because: Before version 11, Node ran a whole batch of timers or immediates before any tick.

  - id: microtasks-only-between-phases
    says: Microtasks wait until the current phase of the loop is over.
    hosts: [node]
    for: task a, microtask m, task b
    if: m.parent == a and a before b and a.turn == b.turn and a.phase == b.phase
    then: b before m
    expect: refuted
    because: Since version 11, Node empties both queues after every callback.
    corrected: microtasks-before-tasks

  - id: microtasks-always-between-phases
    says: The microtask queue is always emptied between two phases of the loop.
    hosts: [node, node@10]
    for: microtask m, task t
    if: m.queued < t.started and m.parent.phase != t.phase
    then: m before t
    expect: refuted
    because: An error that an `uncaughtException` listener takes cuts the emptying short. Node 10
      also leaves what a `rejectionHandled` listener queues.
    corrected: microtasks-between-phases

  - id: microtasks-between-phases
    says: Unless an error goes uncaught or a listener on `process` is called, microtasks run before a
      task of the next phase.
    hosts: [node, node@10]
    for: microtask m, task t
    if: m.queued < t.started and m.parent.phase != t.phase and no uncaught and no process-event
    then: m before t
    expect: upheld

  - id: timeout-before-immediate
    says: In the main script, `setTimeout(f, 0)` runs before `setImmediate(g)`.
    hosts: [node]
    for: timeout t, immediate i
    if: t.parent is main and i.parent is main and t.delay == 1
    then: t before i
    expect: refuted
    because: Node makes a delay of 0 into 1 ms, and the loop may start sooner than that.
    corrected: immediate-before-timeout-in-io

  - id: immediate-before-timeout
    says: In the main script, `setImmediate(g)` runs before `setTimeout(f, 0)`.
    hosts: [node]
    for: timeout t, immediate i
    if: t.parent is main and i.parent is main and t.delay == 1
    then: i before t
    expect: refuted
    because: If 1 ms has passed when the loop starts, the timer is due and comes first.
    corrected: immediate-before-timeout-in-io

  - id: immediate-before-timeout-in-io
    says: Of an immediate and a timeout that one I/O callback sets, the immediate runs first.
    hosts: [node, node@18]
    for: timeout t, immediate i
    if: t.parent is io and i.parent == t.parent
    then: i before t
    expect: upheld

  - id: immediate-before-timeout-in-timer
    says: Of an immediate and a timeout that one timer sets, the immediate runs first.
    for: timeout t, immediate i
    if: t.parent is timer and i.parent == t.parent
    then: i before t
    expect: {node: upheld, node@20: refuted}
    because: Before libuv 1.48, the timers phase went on with any timer that fell due during it.
    corrected: immediate-before-timeout-in-io

  - id: one-task-per-loop-turn
    says: Each turn of the loop runs one task.
    hosts: [node]
    for: task a, task b
    then: a.turn != b.turn
    expect: refuted
    because: That is a browser's loop. Each phase of Node's runs all that is ready for it.
    corrected: immediates-share-a-turn

  - id: immediates-share-a-turn
    says: Immediates that one callback sets all run in the same turn of the loop.
    hosts: [node]
    for: immediate a, immediate b
    if: a.parent == b.parent
    then: a.turn == b.turn
    expect: upheld

  - id: immediates-are-fifo
    says: Immediates run in the check phase, in the order in which they were set.
    hosts: [node]
    for: immediate a, immediate b
    if: a.queued < b.queued
    then: a before b and a.phase is check
    expect: upheld

  - id: nested-immediate-always-waits-a-turn
    says: An immediate that an immediate sets always waits for the next turn.
    hosts: [node]
    for: immediate i
    if: i.parent is immediate
    then: i.turn > i.parent.turn
    expect: refuted
    because: After an `uncaughtException` listener has taken an immediate's error, Node starts the
      check phase again.
    corrected: nested-immediate-waits-a-turn

  - id: nested-immediate-waits-a-turn
    says: Unless an error goes uncaught, an immediate that an immediate sets waits for the next
      turn, so a chain of them starves nothing.
    hosts: [node]
    for: immediate i
    if: i.parent is immediate and no uncaught
    then: i.turn > i.parent.turn
    expect: upheld

  - id: phases-keep-their-order
    says: Within one turn, timers and I/O callbacks run before immediates.
    hosts: [node]
    for: timer|io a, immediate i
    if: a.turn == i.turn
    then: a before i
    expect: upheld

  - id: close-after-check
    says: Within one turn, close callbacks run after immediates.
    hosts: [node]
    for: port-close c, immediate i
    if: c.turn == i.turn
    then: i before c
    expect: upheld

  - id: before-exit-fires-once
    says: "`beforeExit` is emitted at most once."
    hosts: [node]
    for: process-event a, process-event b
    if: a.name is beforeExit
    then: b.name is not beforeExit
    expect: refuted
    because: A listener may give the loop more to do, and then it is emitted again.
    corrected: exit-fires-once

  - id: exit-always-fires-once
    says: "`exit` is emitted at most once."
    hosts: [node]
    for: process-event a
    if: a.name is exit
    then: no process-event b (b.name is exit)
    expect: refuted
    because: A listener that throws gets out of `process.exit()`. If the error is handled, the
      program goes on and ends a second time.
    corrected: exit-fires-once

  - id: exit-fires-once
    says: Unless a listener throws, `exit` is emitted at most once.
    hosts: [node]
    for: process-event a
    if: a.name is exit and no listener l (l.outcome is threw)
    then: no process-event b (b.name is exit)
    expect: upheld

  - id: exit-listener-is-always-last-chance
    says: A timer or an immediate that an `exit` listener sets never runs.
    hosts: [node]
    for: scheduled timer|immediate t
    if: t.parent is process-event and t.parent.name is exit
    then: not t.started
    expect: refuted
    because: A listener that throws gets out of `process.exit()`. If the error is handled, the loop
      goes on.
    corrected: exit-listener-is-last-chance

  - id: exit-listener-is-last-chance
    says: Unless a listener throws, a timer or an immediate that an `exit` listener sets never runs.
    hosts: [node]
    for: scheduled timer|immediate t
    if: t.parent is process-event and t.parent.name is exit and no listener l (l.outcome is threw)
    then: not t.started
    expect: upheld
