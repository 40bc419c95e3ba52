format: 1
title: Tasks and timers
claims:
  - id: microtasks-always-before-timers
    says: A waiting microtask runs before the next timer, whatever happens.
    for: microtask m, timer t
    if: m.queued < t.started
    then: m before t
    expect: {node: refuted, browser: upheld}
    because: When a callback throws and an `uncaughtException` listener takes the error, Node skips
      the drain that follows that callback.
    corrected: microtasks-before-timers

  - id: microtasks-before-timers
    says: Unless an error goes uncaught, a waiting microtask runs before the next timer.
    hosts: [node, browser]
    for: microtask m, timer t
    if: m.queued < t.started and no uncaught
    then: m before t
    expect: upheld

  - id: one-microtask-per-task
    says: Microtasks and tasks take turns, one of each.
    hosts: [node, browser]
    for: microtask a, microtask b, task t
    if: a before b and t.queued < a.started < t.started
    then: t before b
    expect: refuted
    because: The whole microtask queue is emptied before the next task.
    corrected: microtasks-before-tasks

  - id: microtasks-always-before-tasks
    says: Microtasks always run before the next task.
    for: scheduled microtask m, task t
    if: m.queued < t.started
    then: m before t
    expect: {node: refuted, browser: upheld}
    because: When an `uncaughtException` listener takes an error, Node goes on to its next task
      without emptying the queue.
    corrected: microtasks-before-tasks

  - id: microtasks-before-tasks
    says: Unless an error goes uncaught, the microtask queue is empty when a task starts.
    hosts: [node, browser]
    for: scheduled microtask m, task t
    if: m.queued < t.started and no uncaught
    then: m before t
    expect: upheld

  - id: nested-microtasks-same-checkpoint
    says: A microtask that a microtask queues runs before the next task, so an endless chain of them
      starves every task.
    hosts: [node, browser]
    for: microtask m, task t
    if: m.parent is microtask and m.parent before t
    then: m before t
    expect: upheld

  - id: await-yields-to-the-loop
    says: An `await` gives the event loop a turn, so a task that was already queued runs first.
    hosts: [node, browser]
    for: await r, task t
    if: t.queued < r.created < t.started
    then: t before r
    expect: refuted
    because: A ready value resumes the function in a microtask, so a loop of such awaits starves
      every task.
    corrected: await-of-ready-value-skips-tasks

  - id: await-of-ready-value-skips-tasks
    says: Unless an error goes uncaught, no task runs while a function awaits a plain value or a
      settled promise.
    hosts: [node, browser]
    for: await r
    if: r.awaited is primitive|settled and no uncaught
    then: no task t (r.created < t.started < r.started)
    expect: upheld

  - id: microtasks-always-between-timers
    says: A timer's microtasks always run before the next timer.
    for: timer a, microtask m, timer b
    if: m.parent == a and a before b
    then: m before b
    expect: {node: refuted, browser: upheld}
    because: When a timer throws and an `uncaughtException` listener takes the error, Node runs the
      next timer that is due first.
    corrected: microtasks-between-timers

  - id: microtasks-between-timers
    says: Unless an error goes uncaught, a timer's microtasks run before the next timer.
    for: timer a, microtask m, timer b
    if: m.parent == a and a before b and no uncaught
    then: m before b
    expect: {node: upheld, node@12: upheld, node@10: refuted, browser: upheld}
    because: Before version 11, Node ran all the due timers of one delay before any microtask.
    corrected: microtasks-between-phases

  - id: tasks-share-one-queue
    says: There is one task queue, so tasks with no delay run in the order in which they were set.
    hosts: [node, browser]
    for: task a, task b
    if: a.queued < b.queued and a is immediate|message|posted-task and b is not io
    then: a before b
    expect: refuted
    because: Each source of tasks has a queue of its own. Node visits them in phases, and a browser
      picks among them.
    corrected: equal-delays-fire-in-order

  - id: timeout-zero-runs-at-once
    says: A `setTimeout` with a delay of 0 or 1 ms runs its callback at once.
    hosts: [node, browser]
    for: timeout t, log l
    if: t.delay <= 1 and l.parent == t.parent and t.queued < l.started
    then: t before l
    expect: refuted
    because: A timer is a task, and waits for the running code and its microtasks.
    corrected: timer-waits-for-running-code

  - id: timer-waits-for-running-code
    says: A timer waits for the code that set it to end, however long that takes.
    hosts: [node, browser]
    for: timer t
    if: t.parent.ended
    then: t.parent.ended < t.started
    expect: upheld

  - id: timer-fires-on-time
    says: A timer fires when its delay is up.
    hosts: [node, browser]
    for: timer t
    then: t.waited == t.delay
    expect: refuted
    because: The delay is a minimum. Running code holds the timer back.
    corrected: timer-never-fires-early

  - id: timer-always-waits-its-delay
    says: By the event loop's own clock, a timer always waits at least its delay.
    for: timer t
    then: t.waited >= t.delay
    expect: {node: refuted, browser: upheld}
    because: Node picks the next timer before it runs the microtasks of the last. If one of them
      calls `refresh` on it, it fires all the same.
    corrected: timer-never-fires-early

  - id: timer-never-fires-early
    says: By the event loop's own clock, a timer waits at least its delay, unless `refresh` is used.
    hosts: [node]
    for: timer t
    if: no call c (c.name is refresh)
    then: t.waited >= t.delay
    expect: upheld

  - id: shorter-delay-fires-first
    says: Of two timers that are set together, the one with the shorter delay fires first.
    hosts: [node]
    for: timeout a, timeout b
    if: a.parent == b.parent and a.delay < b.delay
    then: a before b
    expect: refuted
    because: Each delay counts from its own call, and time passes between two calls.
    corrected: equal-delays-fire-in-order

  - id: timers-fire-in-deadline-order
    says: Timers fire in the order of their deadlines, so one that is set earlier with no longer a
      delay fires first.
    hosts: [node]
    for: timeout a, timeout b
    if: a.queued < b.queued and a.delay <= b.delay
    then: a before b
    expect: refuted
    because: Node keeps a list for each delay, and runs all that is due in one list before it turns
      to another.
    corrected: equal-delays-fire-in-order

  - id: equal-delays-always-fire-in-order
    says: Timers with the same delay fire in the order in which they were set.
    hosts: [node]
    for: timeout a, timeout b
    if: a.queued < b.queued and a.delay == b.delay
    then: a before b
    expect: refuted
    because: A timer that Node has already picked to run next keeps its place when it is refreshed.
    corrected: equal-delays-fire-in-order

  - id: equal-delays-fire-in-order
    says: Unless `refresh` is used, timers with the same delay fire in the order in which they were
      set.
    hosts: [node, browser]
    for: timeout a, timeout b
    if: a.queued < b.queued and a.delay == b.delay and no call c (c.name is refresh)
    then: a before b
    expect: upheld

  - id: timers-wait-at-least-4ms
    says: Every delay under 4 ms is raised to 4 ms, so such timers fire in the order they were set.
    hosts: [node, browser]
    for: timeout a, timeout b
    if: a.queued < b.queued and b.delay < a.delay <= 4
    then: a before b
    expect: refuted
    because: Node never does this, and a browser does it only to deeply nested timers.
    corrected: nested-timers-are-clamped

  - id: nested-timers-are-clamped
    says: From the seventh timer of a chain on, a browser raises a shorter delay to 4 ms.
    hosts: [browser]
    for: timer t
    if: t.nesting >= 7
    then: t.waited >= 4
    expect: upheld

  - id: zero-delay-is-one-millisecond
    says: Node gives every timer a delay of at least 1 ms.
    hosts: [node]
    for: timer t
    then: t.delay >= 1
    expect: upheld

  - id: zero-and-one-ms-are-alike
    says: A delay of 0 counts as 1 ms, so timers that the script sets with either fire in order.
    for: timeout a, timeout b
    if: a.queued < b.queued and b.parent is main and a.delay <= 1 and b.delay <= 1
    then: a before b
    expect: {node: upheld, browser: refuted}
    because: A browser leaves a delay of 0 as it is.
    corrected: equal-delays-fire-in-order

  - id: chained-timer-waits-a-turn
    says: A timer that a timer sets waits for a later turn of the loop, so a chain of them starves
      nothing.
    hosts: [node, browser]
    for: timeout t
    if: t.parent is timer
    then: t.turn > t.parent.turn
    expect: upheld

  - id: cleared-callback-never-runs
    says: A timer, immediate or frame callback that is cancelled before it starts never runs, even if
      it was due.
    hosts: [node, browser]
    for: scheduled timer|immediate|animation-frame t
    if: t.cancelled < t.started
    then: not t.started
    expect: upheld

  - id: dispatch-is-synchronous
    says: An event that a script sends reaches its listeners before any queued callback runs.
    hosts: [node, browser]
    for: call c, listener l, callback x
    if: c.name is emit|dispatchEvent|click and c.started < l.started < c.ended and c before x
    then: l.ended < x.started
    expect: upheld

  - id: unhandled-rejection-is-fatal
    says: A rejection that nothing handles or listens for ends the program before the next timer.
    for: call r, scheduled timeout t
    if: r.name is reject and t.queued < r.started < t.started and no process-event
      and no scheduled reaction|await|hidden-job h (h.created > r.started)
    then: not t.started
    expect: {node: upheld, node@18: upheld, node@12: refuted, browser: refuted}
    because: Browsers, and Node before version 15, only report it.
