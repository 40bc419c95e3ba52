format: 1
title: Node's thread pool, async context, disposal, modules and streams
claims:
  - id: pool-work-ends-in-order
    says: Work for the thread pool, such as `fs.stat`, calls back in the order in which it was asked for.
    hosts: [node]
    for: io a, io b
    if: a.queued < b.queued
    then: a before b
    expect: refuted
    because: Several threads work at once, and whichever ends first calls back first.
    corrected: pool-work-calls-back-in-poll

  - id: pool-work-calls-back-in-poll
    says: Work for the thread pool calls back in the poll phase, however soon it is done.
    hosts: [node]
    for: io a
    then: a.phase is poll
    expect: upheld

  - id: random-bytes-is-asynchronous
    says: Given a callback, `crypto.randomBytes` returns before it calls that.
    hosts: [node]
    for: call c, log l
    if: c.name is randomBytes and c.started < l.started
    then: c.ended < l.started
    expect: refuted
    because: Asked for no bytes, it has no work for the pool and calls back at once.
    corrected: pool-work-calls-back-in-poll

  - id: storage-run-drains-ticks
    says: The `run` of an `AsyncLocalStorage` is a task of its own, whose ticks run before it returns.
    hosts: [node]
    for: call c, tick t
    if: c.name is run and c.started < t.queued < c.ended
    then: t.started < c.ended
    expect: refuted
    because: It is a plain call. The store follows the tick to wherever that would have run anyway.
    corrected: storage-run-is-a-plain-call

  - id: storage-run-is-a-plain-call
    says: No queued callback runs inside the `run` of an `AsyncLocalStorage`.
    hosts: [node]
    for: call c, callback k
    if: c.name is run and c.started < k.started
    then: c.ended < k.started
    expect: upheld

  - id: dispose-async-is-deferred
    says: "`disposeAsync` puts off all its disposals until the caller has finished."
    hosts: [node]
    for: call c, log l
    if: c.name is disposeAsync and c.started < l.started
    then: c.ended < l.started
    expect: refuted
    because: Like an async function, it runs until its first await, which comes after the first disposal.
    corrected: async-runs-until-await

  - id: received-message-is-not-delivered
    says: A message that `receiveMessageOnPort` takes never reaches a listener.
    hosts: [node]
    for: call c, scheduled message m
    if: c.name is receiveMessageOnPort and c.started < m.cancelled < c.ended
    then: not m.started
    expect: upheld

  - id: require-runs-jobs
    says: "`require` of an ES module lets the waiting promise handlers run before it returns."
    hosts: [node]
    for: call c, microtask m
    if: c.name is require and m.queued < c.started < m.started
    then: m.started < c.ended
    expect: refuted
    because: It evaluates the module at once, and refuses one that would have to wait.
    corrected: require-is-a-plain-call

  - id: require-is-a-plain-call
    says: No queued callback runs inside `require`.
    hosts: [node]
    for: call c, callback k
    if: c.name is require and c.started < k.started
    then: c.ended < k.started
    expect: upheld

  - id: write-calls-back-in-a-later-turn
    says: What `process.stdout.write` puts off, such as its callback, waits for a later turn of the loop.
    hosts: [node]
    for: call c, callback k
    if: c.name is write and c.started < k.queued < c.ended
    then: k.turn > c.turn
    expect: refuted
    because: Streams move by ticks. A write to a file or a terminal is done at once, and a tick calls back.
    corrected: write-calls-back-in-a-tick

  - id: write-calls-back-in-a-tick
    says: What `process.stdout.write` puts off is a tick.
    hosts: [node]
    for: call c, callback k
    if: c.name is write and c.started < k.queued < c.ended
    then: k is tick
    expect: upheld
