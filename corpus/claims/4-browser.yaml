format: 1
title: A browser's loop
claims:
  - id: microtasks-before-animation-frame
    says: A waiting microtask runs before the next `requestAnimationFrame` callback.
    hosts: [browser]
    for: microtask m, animation-frame f
    if: m.queued < f.started
    then: m before f
    expect: upheld

  - id: microtasks-before-paint
    says: Nothing is painted while a microtask waits, so work that is sliced into microtasks still
      freezes the page.
    hosts: [browser]
    for: microtask m, paint p
    if: m.queued < p.started
    then: m before p
    expect: upheld

  - id: animation-frame-before-paint
    says: A frame's `requestAnimationFrame` callbacks run before its paint.
    hosts: [browser]
    for: animation-frame f, paint p
    if: f.turn == p.turn
    then: f before p
    expect: upheld

  - id: observers-run-inside-the-frame
    says: A frame calls its `IntersectionObserver`s and `ResizeObserver`s before it paints.
    hosts: [browser]
    for: intersection|resize o
    then: o.phase is rendering
    expect: refuted
    because: A frame only works out the intersections. A task after it calls their observers.
    corrected: resize-between-frame-and-paint

  - id: resize-between-frame-and-paint
    says: A frame calls its `ResizeObserver`s after its `requestAnimationFrame` callbacks, and before
      it paints.
    hosts: [browser]
    for: animation-frame f, resize r
    if: f.turn == r.turn
    then: f before r and no paint p (p.turn == r.turn and p before r)
    expect: upheld

  - id: render-after-every-task
    says: The browser renders after every task, so a frame that one task asks for comes before the
      next task.
    hosts: [browser]
    for: task a, animation-frame f, task b
    if: f.parent == a and a before b
    then: f before b
    expect: refuted
    because: Frames follow the display, about every 17 ms, and many tasks fit between two.
    corrected: render-only-between-tasks

  - id: render-only-between-tasks
    says: The browser renders only between tasks, so a long task freezes the page.
    hosts: [browser]
    for: main|task a, render r
    if: a before r
    then: a.ended < r.started
    expect: upheld

  - id: timeout-before-animation-frame
    says: "`setTimeout(f, 0)` runs before a `requestAnimationFrame` callback that is set with it."
    hosts: [browser]
    for: timeout t, animation-frame f
    if: t.parent == f.parent and t.delay == 0
    then: t before f
    expect: refuted
    because: A frame may be due at any moment, and the browser may serve it first.
    corrected: microtasks-before-animation-frame

  - id: animation-frame-before-timeout
    says: In a visible tab, `requestAnimationFrame` wins a race with `setTimeout(f, 0)`.
    hosts: [browser]
    for: timeout t, animation-frame f
    if: t.parent == f.parent and t.delay == 0
    then: f before t
    expect: refuted
    because: The timer is due at once, and the next frame is up to 17 ms away.
    corrected: microtasks-before-animation-frame

  - id: nested-animation-frame-waits
    says: A frame callback that a frame callback asks for runs in the next frame.
    hosts: [browser]
    for: animation-frame f
    if: f.parent is animation-frame
    then: f.turn > f.parent.turn
    expect: upheld

  - id: hidden-tab-has-no-frames
    says: In a hidden tab, `requestAnimationFrame` callbacks do not run.
    hosts: [browser-hidden]
    for: scheduled animation-frame f
    then: not f.started
    expect: upheld

  - id: hidden-tab-runs-timers
    says: In a hidden tab, a timeout that is not cleared still fires.
    hosts: [browser-hidden]
    for: scheduled timeout t
    if: not t.cancelled
    then: t.started
    expect: upheld

  - id: mutation-observer-is-a-microtask
    says: A `MutationObserver` hears of a change before the next task or frame.
    hosts: [browser]
    for: mutation m, task|render t
    if: m.queued < t.started
    then: m before t
    expect: upheld

  - id: message-before-timeout
    says: A posted message arrives before a `setTimeout(f, 0)` that is set with it.
    hosts: [browser]
    for: message m, timeout t
    if: m.parent == t.parent and t.delay == 0
    then: m before t
    expect: refuted
    because: A message escapes the 4 ms clamp, but the browser is free to choose between the queues.
    corrected: message-is-a-task

  - id: message-is-a-task
    says: A posted message is a task, so it waits for the microtasks.
    hosts: [browser]
    for: message t, microtask m
    if: t waits with m
    then: m before t
    expect: upheld

  - id: microtasks-between-listeners
    says: Microtasks run between two listeners of one event.
    hosts: [browser]
    for: listener a, microtask m, listener b
    if: a.started < m.queued < a.ended < b.started and a.parent == b.parent
      and no call c (a.ended < c.started < b.started)
    then: m before b
    expect: refuted
    because: When a script sends the event, that script is still on the stack between listeners.
    corrected: microtasks-between-listeners-of-input

  - id: microtasks-always-between-listeners-of-input
    says: Microtasks run between any two listeners that a user's click sets off.
    hosts: [browser]
    for: listener a, microtask m, listener b
    if: a.parent is input and a.depth == 0 and b.depth == 0
      and a.started < m.queued < a.ended < b.started
    then: m before b
    expect: refuted
    because: If a listener throws, the listeners for `error` are called before its microtasks.
    corrected: microtasks-between-listeners-of-input

  - id: microtasks-between-listeners-of-input
    says: Unless an error goes uncaught, microtasks run between two listeners of a user's click.
    hosts: [browser]
    for: listener a, microtask m, listener b
    if: a.parent is input and a.depth == 0 and b.depth == 0 and no uncaught
      and a.started < m.queued < a.ended < b.started
    then: m before b
    expect: upheld

  - id: posted-tasks-are-fifo
    says: Tasks from `scheduler.postTask` with no delay run in the order in which they were posted.
    hosts: [browser]
    for: posted-task a, posted-task b
    if: a.queued < b.queued and a.delay == 0
    then: a before b
    expect: refuted
    because: Priority comes first.
    corrected: posted-tasks-go-by-priority

  - id: posted-tasks-go-by-priority
    says: Of two posted tasks with no delay that wait together, the one of higher priority runs first,
      and of equals the older.
    hosts: [browser]
    for: posted-task a, posted-task b
    if: a waits with b and a.delay == 0 and b.delay == 0
      and (a.priority > b.priority or a.priority == b.priority and a.queued < b.queued)
    then: a before b
    expect: upheld

  - id: posted-task-yields-to-microtasks
    says: "`scheduler.postTask` and `requestIdleCallback` queue tasks, which wait for the microtasks."
    hosts: [browser]
    for: posted-task|idle t, microtask m
    if: t waits with m
    then: m before t
    expect: upheld
