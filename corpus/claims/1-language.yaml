format: 1
title: Promises, await and microtasks
claims:
  - id: run-to-completion
    says: A callback starts only when the call stack is empty, so nothing interrupts running code.
    hosts: [es, node, browser]
    for: callback c
    then: c.depth == 0
    expect: upheld

  - id: script-before-callbacks
    says: The main script runs to its end before any callback that it scheduled.
    hosts: [es, node, browser]
    for: main m, callback c
    then: m.ended < c.started
    expect: upheld

  - id: executor-is-deferred
    says: The function given to `new Promise` runs after the code that follows it.
    hosts: [es]
    for: executor e, log l
    if: l.parent == e.parent and e.ended < l.started
    then: l before e
    expect: refuted
    because: Only handlers are deferred. The constructor calls the executor itself.
    corrected: executor-is-synchronous

  - id: executor-is-synchronous
    says: The function given to `new Promise` has run by the time the constructor returns.
    hosts: [es, node, browser]
    for: call c, scheduled executor e
    if: c.name is Promise and c.started < e.created < c.ended
    then: e.ended <= c.ended
    expect: upheld

  - id: then-on-settled-runs-at-once
    says: A handler that is added to a promise which has already settled runs at once.
    hosts: [es]
    for: reaction r, log l
    if: l.parent == r.parent and r.queued < l.started
    then: r before l
    expect: refuted
    because: It is queued at once, and runs when the stack is empty.
    corrected: then-is-asynchronous

  - id: then-is-asynchronous
    says: A handler never runs inside `then`, `catch` or `finally`, even on a settled promise.
    hosts: [es, node, browser]
    for: call c, reaction r
    if: c.name is then|catch|finally and c.started < r.created < c.ended
    then: c.ended < r.started and r.depth == 0
    expect: upheld

  - id: handlers-run-in-source-order
    says: Promise handlers run in the order in which they were added.
    hosts: [es]
    for: reaction a, reaction b
    if: a.created < b.created
    then: a before b
    expect: refuted
    because: A handler joins the queue only when its promise has settled.
    corrected: microtask-queue-is-fifo

  - id: microtask-queue-is-fifo
    says: Microtasks of every kind run in the order in which they were queued.
    hosts: [es, node, browser]
    for: microtask a, microtask b
    if: a.queued < b.queued
    then: a before b
    expect: upheld

  - id: then-chain-is-one-microtask
    says: A chain of `then` calls runs in one go.
    hosts: [es]
    for: reaction a, reaction b, microtask m
    if: b.parent == a and b.created < a.started and a before m
    then: b before m
    expect: refuted
    because: Each link is queued only when the one before it ends, behind whatever is waiting.
    corrected: each-then-is-a-microtask

  - id: each-then-is-a-microtask
    says: Each link of a `then` chain goes behind the microtasks that are already waiting.
    hosts: [es, node]
    for: reaction a, reaction b, microtask m
    if: b.parent == a and m.queued < a.started
    then: m before b
    expect: upheld

  - id: promises-share-the-microtask-queue
    says: A promise handler has no rank above or below `queueMicrotask`. Whichever is queued first
      runs first.
    hosts: [node, browser]
    for: reaction|await r, queued-microtask m
    then: r.queued < m.queued and r before m or m.queued < r.queued and m before r
    expect: upheld

  - id: async-body-is-deferred
    says: Calling an async function puts off its whole body until the caller has finished.
    hosts: [es]
    for: async-call f, log l
    if: l.parent == f.parent and f.ended < l.started
    then: l before f
    expect: refuted
    because: The body starts inside the call. Only what follows an `await` is put off.
    corrected: async-runs-until-await

  - id: async-runs-until-await
    says: An async function runs inside its call, without a break, until it awaits or ends.
    hosts: [es, node, browser]
    for: async-call f, callback c
    if: f before c
    then: f.ended < c.started and f.outcome is awaited|returned|threw
    expect: upheld

  - id: await-blocks
    says: While a function awaits, no other callback runs.
    hosts: [es]
    for: await r, callback c
    if: r.created < c.started
    then: r before c
    expect: refuted
    because: An `await` pauses its own function and nothing else.
    corrected: await-always-yields

  - id: await-of-ready-value-goes-on
    says: Awaiting a plain value or a settled promise carries on without a pause.
    hosts: [es]
    for: await r, log l
    if: r.awaited is primitive|settled and l.parent == r.parent and r.created < l.started
    then: r before l
    expect: refuted
    because: The rest of the function is always a microtask.
    corrected: await-always-yields

  - id: await-always-yields
    says: Every `await` hands control back to the caller, even when the value is ready.
    hosts: [es, node]
    for: await r, log l
    if: r.awaited is primitive|settled and l.parent == r.parent and r.created < l.started
    then: l before r
    expect: upheld

  - id: await-takes-one-job
    says: Awaiting a settled native promise resumes ahead of any microtask that is queued later.
    for: await r, microtask m
    if: r.awaited is settled and r.created < m.queued
    then: r before m
    expect: {es: upheld, node: upheld, node@12: upheld, node@10: refuted, browser: upheld}
    because: Before V8 7.3, `await` wrapped the promise in another, which took two more jobs.

  - id: await-of-any-object-takes-one-job
    says: Awaiting a thenable resumes ahead of a microtask that the script queues next.
    hosts: [es]
    for: await r, microtask m
    if: r.awaited is object and r.created < m.queued and m.parent is main
    then: r before m
    expect: refuted
    because: A job of its own calls the thenable's `then`, and only that can queue the resumption.
    corrected: await-takes-one-job

  - id: throw-in-handler-is-a-rejection
    says: A throw in a promise handler rejects the next promise, and is not reported on the spot.
    hosts: [es, node]
    for: reaction r
    if: r.outcome is threw
    then: no uncaught u (u.parent == r)
    expect: upheld

  - id: any-throw-in-microtask-is-uncaught
    says: Whatever a `queueMicrotask` callback throws is reported on the spot as an uncaught error.
    hosts: [node, browser]
    for: queued-microtask m
    if: m.outcome is threw
    then: some uncaught u (u.parent == m)
    expect: refuted
    because: A throw in an async function only rejects its promise.
    corrected: throw-in-microtask-is-uncaught

  - id: throw-in-microtask-is-uncaught
    says: A throw in a `queueMicrotask` callback that is not async is reported on the spot as an
      uncaught error.
    hosts: [node, browser]
    for: queued-microtask m
    if: m.outcome is threw and no async-call f (f.parent == m and f.depth == 0)
    then: some uncaught u (u.parent == m)
    expect: upheld
