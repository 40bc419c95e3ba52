# Where real runtimes part from the cases, which state what the newest Node does.
# docs/conformance.md defines the format, and names the builds that were run.
format: 2
deviations:
  - runtime: node
    reason: A bug in Node. After a handled throw, processImmediate (lib/internal/timers.js) starts
      again at the next immediate. If that one has been cleared, it reads prevImmediate._idleNext
      while prevImmediate is still undefined. The TypeError is handled like the first error, and
      the same read is tried again without end, so the last immediate never runs. Seen on 12.22,
      18.20, 20.20, 22.22, 24.16 and 26.10; 10.22 hangs after one TypeError.
    intended:
      - [a, caught-RangeError, c]
    cases:
      - clear-next-immediate-in-uncaught-handler
  - runtime: node
    reason: A bug in Node. receiveMessageOnPort, called from a port's own close listener, ends the
      process with a segmentation fault. Seen on 18.20, 20.20, 22.24, 24.24, 26.10 and 26.15. Bun and
      Deno find no message.
    cases:
      - receive-in-close-listener
    findings:
      - receive-in-close-listener
  - runtime: node
    versions: [22, 24, 26]
    reason: A bug in V8. The rejection of the value given to return must resume a yield* with a
      throw completion, which goes to the delegate's throw. Node 10 to 20 and Bun do that; 22.22,
      24.16, 26.10 and Deno 2.8 resume it as if next had been called, and the rejection is lost.
    intended:
      - [next-undefined, throw-reason]
    cases:
      - yield-star-drops-rejected-return
  - runtime: node
    versions: [24, 26]
    reason: A bug in V8. If a for loop holds any function, what its head declares with using is
      disposed of after each round as well as at the end. Bun 1.5 disposes of it once.
    intended:
      - [round, round, disposed]
    cases:
      - for-using-disposes-each-round
  - runtime: node
    versions: [26]
    reason: A bug in Node, since 26.14. ModuleJobSync.run (lib/internal/modules/esm/module_job.js) takes
      any status past kInstantiated for done, and waits only for the evaluationPromise of its own job.
      A module that is evaluated as another's dependency has none, so import() gives its namespace
      while its top-level await is pending. Seen on 26.14.0 and 26.15.1; 26.10 waits.
    intended:
      - [slow begins, slow ends, imported]
    cases:
      - import-call-outruns-dependency-await
  - runtime: node
    versions: [24]
    reason: A bug in V8, which Node 26 no longer has. If a for loop holds any function, what its head
      declares with await using is disposed of after each round too. Such a loop can also end in
      V8's abort for invalid bytecode.
    cases:
      - for-await-using-disposes-once
  - runtime: node
    versions: [24, 26]
    reason: A bug in V8. If a microtask throws, the next microtask sees its store, when that one was
      queued with none.
    intended:
      - [undefined]
    cases:
      - store-outlasts-throwing-microtask
      - store-of-run-outlasts-throwing-microtask
  - runtime: node
    versions: [24, 26]
    reason: V8 is behind ECMA-262, whose Promise.try now hands back a promise that its function
      returns. Bun 1.5 does that.
    intended:
      - [done, t1, t2, t3]
    cases:
      - try-adopts-returned-promise
  - runtime: node
    versions: [10]
    reason: A module's error does not reach the uncaughtException listener.
    cases:
      - module-throw-arrives-as-rejection
  - runtime: node
    versions: [10]
    reason: A timer set during a batch of timers can run before the loop moves on.
    cases:
      - rearming-floor-defers-overdue-timer
  - runtime: node
    versions: [10, 12]
    reason: It has no timers/promises.
    cases:
      - abort-clears-the-timer
      - aborted-signal-rejects-at-once
      - interval-iterator-starts-on-first-next
      - promise-immediate-shares-the-queue
      - promise-interval-buffers-missed-beats
      - promise-timer-shares-the-list
      - scheduler-wait-is-a-timer
      - scheduler-yield-is-an-immediate
      - string-delay-rejects
      - unref-promise-timer-never-settles
  - runtime: node
    versions: [10, 12]
    reason: MessageChannel, EventTarget, AbortController and performance are not globals.
    cases:
      - abort-listeners-are-synchronous
      - close-event-follows-immediates
      - close-follows-pending-messages
      - dispatch-event-is-synchronous
      - event-target-rethrows-from-a-tick
      - message-after-close-is-dropped
      - message-chunks-let-immediate-in
      - message-is-a-task
      - message-to-earlier-port-waits-a-turn
      - message-to-later-port-arrives-same-turn
      - messages-wait-for-a-listener
      - nested-immediate-waits-a-turn
      - no-drain-between-listeners
      - one-visit-handles-a-thousand-messages
      - one-visit-handles-the-whole-backlog
      - performance-busy-wait-is-exact
      - phases-run-in-cyclic-order
      - ping-pong-takes-a-turn-a-round-trip
      - port-messages-before-immediate-with-checkpoints
      - port-opened-in-io-precedes-stray-task
      - port-self-post-drains-before-immediate
      - port-without-listener-keeps-nothing-alive
      - ports-are-served-in-creation-order
      - race-message-versus-timeout
      - throw-in-port-listener-defers-later-messages
      - timer-can-fire-early-by-a-fraction
      - unref-port-delivers-nothing-alone
  - runtime: node
    versions: [10, 12]
    reason: It has no top-level await.
    cases:
      - before-exit-can-settle-top-level-await
      - top-level-await-keeps-ticks-waiting
      - top-level-await-lets-loop-run
      - top-level-await-takes-one-round
      - top-level-for-await
      - top-level-rejection-is-fatal
      - unsettled-await-passes-13-to-exit
      - unsettled-top-level-await-exits-13
  - runtime: node
    versions: [10]
    reason: It has no queueMicrotask.
    cases:
      - adopting-pending-promise-adds-one-round
      - always-asynchronous-callback
      - array-callbacks-are-synchronous
      - await-of-timer-resumes-as-microtask
      - await-splits-a-batch
      - awaiters-resume-in-order-of-arrival
      - batched-view-is-stale-on-next-line
      - batching-flushes-once
      - before-exit-is-drained-ticks-first
      - catch-in-late-tick-is-in-time
      - clock-steps-between-two-calls
      - drain-repeats-before-the-loop
      - endless-chain-does-not-starve-jobs
      - generator-yield-is-no-checkpoint
      - handled-throw-in-microtask-continues-queue
      - handled-throw-in-tick-lets-timer-ahead
      - interval-cleared-from-its-microtask
      - io-callback-is-drained-ticks-first
      - job-runs-to-completion
      - job-sees-final-state
      - job-waits-for-whole-stack
      - long-chain-has-no-budget
      - microtask-before-tick-in-esm
      - microtask-chunks-do-not-yield
      - microtask-loop-starves-timer
      - microtask-tree-runs-breadth-first
      - module-callbacks-drain-as-usual
      - nested-microtask-goes-to-the-back
      - nested-microtasks-precede-tick
      - nested-microtasks-precede-timer
      - nested-ticks-precede-microtasks
      - overflow-keeps-queued-jobs
      - process-exit-drops-listener-microtasks
      - process-exit-drops-queued-work
      - process-exit-in-job-stops-the-queue
      - promise-read-resumes-as-microtask
      - queue-microtask-ignores-returned-promise
      - queue-microtask-passes-no-arguments
      - queue-microtask-rejects-non-function
      - read-completes-after-the-drain
      - rejection-in-listener-waits-for-next-report
      - resolve-queues-waiting-handlers
      - resolved-is-not-yet-settled
      - same-callback-queued-twice-runs-twice
      - synchronous-callback-meets-dead-zone
      - then-and-queue-microtask-report-differently
      - then-and-queue-microtask-share-a-queue
      - throw-in-queue-microtask-is-fatal-at-once
      - throw-in-then-is-fatal-after-the-drain
      - throw-in-tick-is-fatal
      - throw-unwinds-through-finally
      - tick-before-microtask-in-timer
      - trampoline-stays-synchronous
      - var-loop-shares-one-binding
      - with-resolvers-settles-from-outside
  - runtime: node
    versions: [10]
    reason: It has no Promise.allSettled.
    cases:
      - all-settled-of-nothing-is-already-fulfilled
      - all-settled-takes-two-rounds
      - all-settled-waits-for-the-slowest
  - runtime: node
    versions: [10, 12]
    reason: It has no Promise.any.
    cases:
      - any-collects-reasons-in-input-order
      - any-of-nothing-is-already-rejected
      - any-skips-rejections
  - runtime: node
    versions: [10, 12, 18, 20]
    reason: It has neither Promise.withResolvers nor Array.fromAsync.
    cases:
      - from-async-awaits-one-at-a-time
  - runtime: node
    versions: [12, 18, 20]
    reason: It has neither Promise.withResolvers nor Array.fromAsync.
    cases:
      - with-resolvers-settles-from-outside
  - runtime: node
    versions: [10, 12, 18, 20, 22]
    reason: It has no Promise.try.
    cases:
      - try-adopts-returned-promise
      - try-calls-at-once
      - try-turns-throw-into-rejection
  - runtime: node
    versions: [10]
    reason: It lacks hasRef, a timer's primitive value and captureRejections.
    cases:
      - capture-rejections-error-on-tick
      - clear-by-number
      - ref-undoes-unref
  - runtime: node
    versions: [10]
    reason: The name of one of Node's own errors includes its code.
    cases:
      - non-function-callback-throws
  - runtime: node
    versions: [10, 12, 18, 20, 22]
    reason: for await leaves a sync iterator open when it yields a rejected promise. V8 13.6 closes
      it.
    cases:
      - for-await-closes-sync-iterator-on-rejection
  - runtime: node
    versions: [10, 12, 18]
    reason: yield* in an async generator awaits each of the delegate's values. V8 11.3 no longer
      does.
    cases:
      - yield-star-array-takes-three-rounds
      - yield-star-async-delegate-ticks
      - yield-star-does-not-unwrap-values
      - yield-star-return-forwarding-ticks
  - runtime: node
    versions: [12, 18]
    reason: An async generator's return throws, where it should reject, if reading its argument's
      constructor throws.
    cases:
      - async-generator-return-broken-promise
  - runtime: node
    versions: [10]
    reason: V8 6.8 wraps even a native promise for await, yield and for await, which costs two
      more jobs, and settles a finished async generator's requests later.
    cases:
      - array-of-promises-takes-two-rounds-an-item
      - async-generator-ends-in-one-round
      - async-generator-return-broken-promise
      - await-ignores-own-then-of-native-promise
      - await-native-thenable-subclass-ticks
      - await-of-broken-promise-throws-at-once
      - await-promise-takes-one-round
      - await-queued-first-runs-first
      - await-reads-constructor
      - await-rejection-takes-one-round
      - break-over-array-takes-three-rounds
      - break-over-async-generator-takes-four-rounds
      - break-over-sync-generator-takes-four-rounds
      - empty-array-still-suspends
      - finished-generator-drains-requests
      - for-await-over-array-ticks
      - generator-end-takes-one-round
      - generator-return-promise-takes-two-rounds
      - nested-awaits-unwind-a-round-each
      - return-on-unstarted-takes-two-rounds
      - return-versus-return-await-ticks
      - return-without-await-escapes-catch
      - species-opts-out-of-subclass
      - yield-promise-takes-two-rounds
  - runtime: node
    versions: [10, 12, 18, 20, 22]
    reason: A negative or NaN delay gives no warning before Node 24.
    cases:
      - nan-delay-warns-once
      - negative-delay-warns-once
  - runtime: node
    versions: [10, 12, 18, 20]
    reason: A module's source is read asynchronously, so its body runs inside a poll phase, not
      before the loop.
    cases:
      - module-with-only-unref-work-exits
      - overdue-timer-and-immediate-in-esm
  - runtime: node
    versions: [12, 18, 20]
    reason: A module's error passes through fewer promises of the loader.
    cases:
      - module-throw-takes-four-rounds
  - runtime: node
    versions: [10, 12, 18, 20]
    reason: The exit code is read again after the exit listeners, so one that unsets it makes it 0.
    cases:
      - exit-listener-unsets-the-code
  - runtime: node
    versions: [18, 20]
    reason: Exit code 13 is set only after the exit listeners have run.
    cases:
      - unsettled-await-passes-13-to-exit
  - runtime: node
    versions: [10, 12]
    reason: An unhandled rejection is only a warning.
    cases:
      - awaiting-in-turn-leaves-rejection-unhandled
      - catch-in-timer-is-too-late
      - exit-listener-rejection-sets-code
      - non-error-reason-is-wrapped
      - rejection-becomes-uncaught-exception
      - unhandled-rejection-is-fatal
  - runtime: node
    versions: [12]
    reason: An unhandled rejection is only a warning.
    cases:
      - throw-in-then-is-fatal-after-the-drain
  - runtime: node
    versions: [10, 12, 18]
    reason: Rejections are reported from a live list, so one that a listener catches is skipped,
      and the rest survive a listener's throw.
    cases:
      - listener-catches-later-rejection-of-batch
      - throwing-listener-loses-rest-of-set
  - runtime: node
    versions: [18]
    reason: A promise timer converts a string delay.
    cases:
      - string-delay-rejects
  - runtime: node
    versions: [10, 12]
    reason: events.once returns its promise directly, which saves two jobs.
    cases:
      - events-once-takes-three-rounds
  - runtime: node
    libuv_before: 1.45
    reason: Before libuv 1.45 timers open a turn of the loop, so liveness is tested just before
      them, not just after.
    cases:
      - loop-ends-after-timers-pass
      - unref-interval-in-first-timer-pass
      - unref-timer-due-after-last-immediate
  - runtime: node
    libuv_before: 1.45
    reason: Before libuv 1.45 timers open a turn of the loop, so the rest of that turn follows the
      last of them. It shows when a stall makes the timer overdue.
    intermittent: true
    cases:
      - unref-immediate-waits-for-wake-up
  - runtime: node
    libuv_before: 1.48
    reason: Before libuv 1.48 a timers pass looks for due timers again after each batch, so one
      armed during the pass can run in it.
    cases:
      - clock-update-in-tick-after-timer-pass
      - one-batch-in-a-timers-pass
  - runtime: node
    versions: [10]
    reason: There is no drain between the timers of one list, or between the immediates of one
      turn.
    cases:
      - checkpoint-between-timers
      - clear-immediate-within-check-phase
      - clear-in-time-from-microtask
      - drain-between-immediates
      - refresh-from-tick-between-due-timers
      - rejection-is-reported-between-immediates
      - throw-in-immediate-defers-its-ticks
      - throw-in-tick-between-immediates
      - throw-in-timer-defers-its-ticks
  - runtime: node
    versions: [10]
    reason: Unreferenced timers are kept apart from the lists of referenced ones, with libuv timers
      of their own.
    cases:
      - cleared-unref-list-keeps-its-key
      - clearing-last-referenced-timer-ends-loop
      - unref-timers-keep-list-order
  - runtime: node
    versions: [10]
    reason: An interval whose callback throws is not armed again.
    cases:
      - interval-survives-handled-throw
  - runtime: node
    versions: [10]
    reason: An interval that overruns its period is armed again behind a timer set in its callback.
    cases:
      - interval-period-starts-before-callback
  - runtime: node
    versions: [10]
    reason: A handled throw from the script skips the first drain.
    cases:
      - throw-in-main-script-with-handler
  - runtime: node
    versions: [10]
    reason: The fraction of a delay is kept, so 1.9 and 1 are different lists.
    cases:
      - fraction-is-dropped
  - runtime: node
    versions: [10]
    reason: After a handled throw from the last immediate, those set during the phase wait for
      the next turn.
    cases:
      - handled-throw-in-last-immediate-runs-new-ones
  - runtime: node
    versions: [10, 12, 18, 20, 22, 24]
    reason: removeEventListener takes a third argument of true for false. Node 26.9 mended that.
    cases:
      - boolean-capture-removes-listener
  - runtime: bun
    versions: [1.3.11]
    reason: yield* in an async generator awaits each of the delegate's values.
    cases:
      - yield-star-array-takes-three-rounds
      - yield-star-async-delegate-ticks
      - yield-star-does-not-unwrap-values
      - yield-star-return-forwarding-ticks
  - runtime: bun
    versions: [1.3.11]
    reason: An async generator awaits nothing for `return undefined`.
    cases:
      - bare-return-beats-return-undefined
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: finally passes its result on in fewer jobs than the specification takes.
    cases:
      - finally-pass-through-ticks
      - finally-rejection-overrides
      - finally-returning-thenable-takes-five-rounds
      - finally-takes-four-rounds
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: 'Ticks do not wait for the microtask queue to empty: they run ahead of waiting microtasks,
      in a module''s body too.'
    cases:
      - await-of-timer-resumes-as-microtask
      - first-tick-queued-from-microtask
      - handled-throw-in-microtask-continues-queue
      - microtask-before-tick-in-esm
      - module-async-function-beats-tick
      - nested-microtasks-precede-tick
      - promise-interval-buffers-missed-beats
      - tick-and-microtask-queues-alternate
      - top-level-await-keeps-ticks-waiting
      - top-level-for-await
  - runtime: bun
    versions: [1.3.11]
    reason: 'Ticks do not wait for the microtask queue to empty: they run ahead of waiting microtasks,
      in a module''s body too.'
    cases:
      - promise-read-resumes-as-microtask
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: Timers fire in deadline order, where Node empties one duration's list at a time.
    cases:
      - cleared-head-leaves-stale-list-expiry
      - cleared-unref-list-keeps-its-key
      - overdue-list-carries-its-tail
      - refresh-from-tick-between-due-timers
      - timer-list-drains-before-earlier-deadline
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: An interval's next firing can precede a timeout of the same duration set in its callback.
    intermittent: true
    cases:
      - interval-is-appended-after-callback
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: Work that is queued still runs after a fatal error or rejection.
    cases:
      - awaiting-in-turn-leaves-rejection-unhandled
      - error-event-without-listener-throws
      - fatal-throw-drops-queued-work
      - module-throw-takes-four-rounds
      - once-listener-handles-one-throw
      - throw-in-main-drops-jobs
      - throw-in-queue-microtask-is-fatal-at-once
      - throw-in-then-is-fatal-after-the-drain
      - throw-in-tick-is-fatal
      - throwing-exception-listener-gives-7
      - try-cannot-catch-callback
      - unhandled-rejection-is-fatal
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: An error from the entry file is reported as a rejection, after the first drain.
    cases:
      - module-throw-arrives-as-rejection
      - throw-in-main-script-with-handler
  - runtime: bun
    versions: [1.3.11]
    reason: An error from the entry file is reported as a rejection, after the first drain.
    cases:
      - handled-throw-does-not-resume
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: An unhandled rejection does not reach the uncaughtException listener.
    cases:
      - wrapper-of-a-reason-has-its-own-class
      - non-error-reason-is-wrapped
      - rejection-becomes-uncaught-exception
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: Rejections are reported one at a time, after a whole phase, and no drain follows the
      report.
    cases:
      - listener-catches-later-rejection-of-batch
      - rejection-in-listener-waits-for-next-report
      - rejection-is-reported-between-immediates
      - rejection-listener-work-is-drained
      - throwing-listener-loses-rest-of-set
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: Microtasks queued by a beforeExit or exit listener never run.
    cases:
      - exit-listener-microtasks-run
      - exit-listener-rejection-sets-code
  - runtime: bun
    versions: [1.3.11]
    reason: Microtasks queued by a beforeExit or exit listener never run.
    cases:
      - before-exit-job-can-restart-loop
      - before-exit-jobs-run-without-reemit
  - runtime: bun
    versions: [1.3.11]
    reason: A top-level await that cannot settle hangs the process.
    cases:
      - before-exit-can-settle-top-level-await
      - unsettled-await-passes-13-to-exit
      - unsettled-top-level-await-exits-13
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: Unreferenced timers and immediates are run or dropped at other points of the loop
      than Node's.
    cases:
      - leading-timers-pass-is-followed-by-a-turn
      - module-with-only-unref-work-exits
      - overdue-unref-timer-alone-never-fires
      - unref-immediate-rides-with-referenced-one
      - unref-interval-in-first-timer-pass
  - runtime: bun
    versions: [1.3.11]
    reason: events.once returns its promise directly, which saves two jobs.
    cases:
      - events-once-takes-three-rounds
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: captureRejections ignores a thenable, and emits error ahead of waiting microtasks.
    cases:
      - capture-rejections-error-on-tick
  - runtime: bun
    versions: [1.3.11]
    reason: The error listeners are looked up after the errorMonitor has run, so an error is unhandled
      if that takes the last of them off.
    cases:
      - error-monitor-forgets-listeners
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: The interval iterator sets its timer at the call, not at the first next.
    cases:
      - interval-iterator-starts-on-first-next
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: The first immediate beats a timer that was overdue before the loop started.
    cases:
      - overdue-timer-and-immediate-in-esm
      - overdue-timer-before-first-immediate
      - performance-busy-wait-is-exact
      - restarted-loop-opens-with-timers
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: After a handled throw the loop goes on in the ordinary way, with no abandoned drain,
      retry or hidden immediate.
    cases:
      - handled-throw-in-last-immediate-runs-new-ones
      - handled-throw-in-tick-lets-timer-ahead
      - handled-throw-turns-the-loop-again
      - throw-in-port-listener-defers-later-messages
      - throw-in-tick-between-immediates
      - throw-in-timer-defers-its-ticks
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: A throw from a beforeExit listener is fatal, and one from an exit listener always
      gives code 1.
    cases:
      - handled-throw-in-before-exit-repeats-it
      - throwing-exit-listener-keeps-set-code
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: An EventTarget listener's throw is reported at once, as in a browser.
    cases:
      - event-target-rethrows-from-a-tick
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: A port has no once method.
    cases:
      - port-opened-in-io-precedes-stray-task
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: A port emits no close event, and closing one end does not release the other.
    cases:
      - close-event-follows-immediates
      - close-follows-pending-messages
      - phases-run-in-cyclic-order
  - runtime: bun
    versions: [1.3.11]
    reason: A port emits no close event, and closing one end does not release the other.
    cases:
      - message-after-close-is-dropped
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: Messages are not delivered port by port in order of creation, and those posted during
      delivery, to any port and without limit, precede the next immediate.
    cases:
      - message-chunks-let-immediate-in
      - message-to-earlier-port-waits-a-turn
      - one-visit-handles-a-thousand-messages
      - ping-pong-takes-a-turn-a-round-trip
      - ports-are-served-in-creation-order
  - runtime: bun
    versions: [1.3.11, '1.5']
    reason: A message that waits on an unreferenced port is still delivered.
    cases:
      - unref-port-delivers-nothing-alone
  - runtime: bun
    versions: ['1.5']
    reason: A function that has no work for the thread pool still calls back later.
    cases:
      - aborted-read-calls-back-at-once
      - no-random-bytes-call-back-at-once
  - runtime: bun
    versions: ['1.5']
    reason: A port loses its waiting messages as soon as close is called.
    cases:
      - receive-from-closing-port
  - runtime: bun
    versions: ['1.5']
    reason: A timer that is refreshed after it has fired keeps its first store.
    cases:
      - refresh-after-firing-takes-new-store
  - runtime: bun
    versions: ['1.5']
    reason: A CommonJS file has every name of its exports, and not only those that its text shows.
    cases:
      - commonjs-names-are-found-in-text
  - runtime: bun
    versions: ['1.5']
    reason: A data URL is imported before a file that was asked for earlier.
    cases:
      - import-call-takes-only-jobs
  - runtime: bun
    versions: ['1.5']
    reason: It gives an error of the loader another message or code.
    cases:
      - missing-export-stops-everything
      - package-conditions-choose-the-file
  - runtime: bun
    versions: ['1.5']
    reason: It does not warn of a missing export in a cycle of require().
    cases:
      - require-cycle-gives-partial-exports
  - runtime: bun
    versions: ['1.5']
    reason: require() runs a module up to its top-level await before refusing it.
    cases:
      - require-of-module-runs-no-jobs
  - runtime: bun
    versions: ['1.5']
    reason: accessSync returns a value.
    cases:
      - access-sync-returns-undefined
  - runtime: bun
    versions: ['1.5']
    reason: emitDestroy returns nothing.
    cases:
      - emit-destroy-returns-its-resource
  - runtime: bun
    versions: ['1.5']
    reason: Setting process.exitCode to undefined leaves the earlier code.
    cases:
      - exit-code-can-be-unset
  - runtime: bun
    versions: ['1.5']
    reason: A rejection in an exit listener leaves the exit code at 0.
    cases:
      - rejection-in-exit-listener-sets-code
  - runtime: bun
    versions: ['1.5']
    reason: yield* makes a new result object from what the delegate's return gives.
    cases:
      - yield-star-passes-result-of-return-on
  - runtime: bun
    versions: ['1.5']
    reason: An imported CommonJS file that calls require runs before a module that is imported
      earlier.
    cases:
      - imported-script-waits-for-earlier-module
  - runtime: bun
    versions: ['1.5']
    reason: The jobs of an imported CommonJS file that calls require run before its importer.
    cases:
      - jobs-of-imported-script-wait-for-importer
  - runtime: bun
    versions: ['1.5']
    reason: At the top level of an .mjs file, this is an object.
    cases:
      - this-is-undefined-in-a-module
  - runtime: bun
    versions: ['1.5']
    reason: The callback of util.callbackify overtakes the waiting microtasks.
    cases:
      - callbackify-calls-back-in-a-tick
  - runtime: bun
    versions: ['1.5']
    reason: A stream that has been destroyed still emits resume.
    cases:
      - destroyed-stream-does-not-resume
  - runtime: bun
    versions: ['1.5']
    reason: rejectionHandled is emitted before the late handler runs.
    cases:
      - rejection-handled-follows-late-handler
  - runtime: bun
    versions: ['1.5']
    reason: Awaiting a thenable that resolves with a promise takes one microtask less.
    cases:
      - await-adopts-promise-from-thenable
  - runtime: deno
    versions: ['2.9']
    reason: It finds more names in the literal that a CommonJS file exports.
    cases:
      - commonjs-names-are-found-in-text
  - runtime: deno
    versions: ['2.9']
    reason: import() of a module that another is waiting for resolves in the middle of its top-level await.
    cases:
      - import-call-waits-for-dependency-await
  - runtime: deno
    versions: ['2.9']
    reason: It words an error of the loader in its own way.
    cases:
      - missing-export-stops-everything
  - runtime: deno
    versions: ['2.9']
    reason: The program, which has node_modules and no package.json of its own, fails before it prints.
    cases:
      - package-conditions-choose-the-file
  - runtime: deno
    versions: ['2.9']
    reason: A function that has no work for the thread pool still calls back later.
    cases:
      - aborted-read-calls-back-at-once
      - no-random-bytes-call-back-at-once
  - runtime: deno
    versions: ['2.9']
    reason: A port loses its waiting messages as soon as close is called.
    cases:
      - receive-from-closing-port
  - runtime: deno
    versions: ['2.9']
    reason: A port's listener runs in the store of the code that added it.
    cases:
      - store-of-port-is-its-makers
  - runtime: deno
    versions: ['2.9']
    reason: A listener for an uncaught exception does not get the store of an immediate that threw.
    cases:
      - uncaught-listener-sees-throwers-store
  - runtime: deno
    versions: [2.8.0]
    reason: The first immediate beats a timer that was overdue before the loop started.
    cases:
      - overdue-timer-and-immediate-in-esm
      - overdue-timer-before-first-immediate
      - performance-busy-wait-is-exact
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: After a handled throw the loop goes on in the ordinary way, with no abandoned drain,
      retry or hidden immediate.
    cases:
      - handled-throw-in-last-immediate-runs-new-ones
      - handled-throw-in-tick-lets-timer-ahead
      - handled-throw-turns-the-loop-again
      - throw-in-immediate-defers-its-ticks
      - throw-in-port-listener-defers-later-messages
      - throw-in-tick-between-immediates
      - throw-in-timer-defers-its-ticks
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: A throw from a beforeExit listener is fatal, and one from an exit listener always
      gives code 1.
    cases:
      - handled-throw-in-before-exit-repeats-it
      - throwing-exit-listener-keeps-set-code
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: An EventTarget listener's throw is reported at once, as in a browser.
    cases:
      - event-target-rethrows-from-a-tick
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: A fatal error emits no exit event.
    cases:
      - exit-listener-can-change-code
      - fatal-error-overrides-exit-code
      - fatal-throw-drops-queued-work
      - top-level-rejection-is-fatal
      - uncaught-overflow-is-fatal
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: An error from the entry file is reported only after the first drain, which starts
      with microtasks.
    cases:
      - error-event-without-listener-throws
      - module-throw-arrives-as-rejection
      - module-throw-takes-four-rounds
      - throw-in-main-drops-jobs
      - throw-in-main-script-with-handler
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: A throw from an uncaughtException or unhandledRejection listener ends the process
      with code 1.
    cases:
      - clear-next-immediate-in-uncaught-handler
      - throwing-exception-listener-gives-7
      - throwing-listener-loses-rest-of-set
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: An exit listener that unsets process.exitCode makes the code 0.
    cases:
      - exit-listener-unsets-the-code
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: Microtasks queued by an exit listener never run.
    cases:
      - exit-listener-microtasks-run
      - exit-listener-rejection-sets-code
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: A top-level await that cannot settle is an error with code 1, and no event is emitted.
    cases:
      - before-exit-can-settle-top-level-await
      - unsettled-await-passes-13-to-exit
      - unsettled-top-level-await-exits-13
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: A promise caught by the listener for an earlier rejection also gets rejectionHandled.
    cases:
      - listener-catches-later-rejection-of-batch
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: Liveness is tested at other points of the loop than Node's, which decides whether
      unreferenced work runs.
    cases:
      - loop-ends-after-timers-pass
      - unref-immediate-waits-for-wake-up
      - unref-interval-in-first-timer-pass
      - unref-timer-due-after-last-immediate
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: Clearing a list's only timer leaves the list, with its old expiry.
    cases:
      - cleared-referenced-list-is-deleted
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: After an I/O callback, microtasks precede ticks.
    cases:
      - io-callback-is-drained-ticks-first
      - stat-callbacks-each-drain-ticks
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: A message that waits on an unreferenced port is still delivered.
    cases:
      - unref-port-delivers-nothing-alone
  - runtime: deno
    versions: [2.8.0, '2.9']
    reason: 'Messages and close events have no phase of their own: ports take turns, about 255
      messages precede an immediate, and microtasks but no ticks run between two.'
    cases:
      - close-event-follows-immediates
      - close-follows-pending-messages
      - message-chunks-let-immediate-in
      - message-to-later-port-arrives-same-turn
      - one-visit-handles-a-thousand-messages
      - one-visit-handles-the-whole-backlog
      - phases-run-in-cyclic-order
      - ping-pong-takes-a-turn-a-round-trip
      - port-messages-before-immediate-with-checkpoints
      - ports-are-served-in-creation-order
  - runtime: deno
    versions: ['2.9']
    reason: The loop turns once before liveness is tested, so unreferenced work that is due by
      then runs.
    intermittent: true
    cases:
      - overdue-unref-timer-alone-never-fires
      - module-with-only-unref-work-exits
      - unref-promise-timer-never-settles
      - clearing-last-referenced-timer-ends-loop
  - runtime: deno
    versions: ['2.9']
    reason: In a module, a tick waits for an overdue timer, and for the jobs of the first immediate.
    cases:
      - module-callbacks-drain-as-usual
      - module-tick-precedes-loop
  - runtime: deno
    versions: ['2.9']
    reason: A rejection in an exit listener leaves the exit code at 0.
    cases:
      - rejection-in-exit-listener-sets-code
  - runtime: bun
    versions: ['1.5']
    reason: A listener for an uncaught exception does not get the store of a microtask that threw.
    cases:
      - throwing-microtask-returns-to-its-store
  - runtime: deno
    versions: ['2.9']
    reason: A listener for an uncaught exception gets the store that a microtask entered before it threw.
    cases:
      - throwing-microtask-returns-to-its-store
  - runtime: deno
    versions: ['2.9']
    reason: The first use of a part of Node's library, inside a timer's callback, runs the waiting
      microtasks.
    cases:
      - first-use-of-stdout-runs-no-jobs
  - runtime: deno
    versions: ['2.9']
    reason: The callback of a file call can run among the microtasks.
    intermittent: true
    cases:
      - stat-calls-back-after-all-jobs
  - runtime: deno
    versions: ['2.9']
    reason: AsyncLocalStorage has no withScope that using can take.
    cases:
      - with-scope-is-disposable
  - runtime: deno
    versions: ['2.9']
    reason: A store that was entered before disable comes back after a later run.
    cases:
      - disable-forgets-entered-store
  - runtime: deno
    versions: ['2.9']
    reason: What an EventTarget listener returns is ignored, as in a browser.
    cases:
      - listener-result-is-awaited
  - runtime: deno
    versions: ['2.9']
    reason: A timer that is refreshed from inside and from another timer fires once more.
    cases:
      - second-refresh-replaces-first
  - runtime: deno
    versions: ['2.9']
    reason: The process stays for AbortSignal.timeout.
    cases:
      - signal-timeout-keeps-nothing-alive
  - runtime: deno
    versions: ['2.9']
    reason: An unhandled rejection's error is a plain Error.
    cases:
      - wrapper-of-a-reason-has-its-own-class
  - runtime: deno
    versions: ['2.9']
    reason: In a module, a timer's microtasks run before its ticks.
    cases:
      - tick-precedes-job-in-timer-of-module
  - runtime: bun
    versions: ['1.5']
    reason: A store that a module enters before its top-level await reaches its importer.
    cases:
      - store-of-awaiting-module-stays-there
  - runtime: bun
    versions: ['1.5']
    reason: A file read that another's callback starts can overtake a waiting immediate.
    intermittent: true
    cases:
      - nested-read-takes-another-turn
  - runtime: bun
    versions: ['1.5']
    reason: import() takes other numbers of microtasks.
    cases:
      - import-call-of-throwing-script-fails-a-job-sooner
  - runtime: deno
    versions: ['2.9']
    reason: import() takes other numbers of microtasks.
    cases:
      - import-call-of-throwing-script-fails-a-job-sooner
  - runtime: deno
    versions: ['2.9']
    reason: Its parser rejects a using declaration in the head of a three-part for loop.
    cases:
      - for-await-using-disposes-once
      - for-using-disposes-each-round
  - runtime: chromium
    reason: A port that closes loses the messages in its queue, where HTML only disentangles it.
    cases: [close-keeps-queued-messages]
    findings: [closed-port-drops-messages]
  - runtime: chromium
    reason: An interval's next firing is set before its callback runs and keeps to a grid, so it
      overtakes timers that HTML has it wait for.
    cases: [interval-restarts-after-its-callback]
    findings: [interval-keeps-own-time]
  - runtime: chromium
    reason: A microtask after a timer inherits its nesting level, so the timers that it sets are
      clamped.
    cases: [microtask-has-no-nesting-level]
    findings: [microtask-keeps-nesting]
  - runtime: chromium
    reason: Intersection observers are called in an order that varies, and not in that of their
      creation.
    intermittent: true
    cases: [intersection-observers-keep-their-order]
    findings: [intersections-are-unordered]
  - runtime: chromium
    reason: V8 calls the delegate's next, and not its throw, when return is given a rejected promise
      during a yield*.
    findings: [yield-star-drops-rejected-return]
  - runtime: chromium
    reason: If a for loop holds any function, V8 disposes of what its head declares with using after
      each round too.
    findings: [for-using-disposes-each-round]
  - runtime: firefox
    reason: Promise.try still wraps a returned promise in a new one, as the language did until 2026.
    cases: [try-hands-back-returned-promise]
    findings: [try-wraps-promise]
  - runtime: firefox
    reason: Where nothing uses the promise that then gives, a thenable that the handler returns is
      never called.
    cases: [unused-then-still-adopts-a-thenable]
    findings: [unused-then-drops-result]
  - runtime: firefox
    reason: In some microtasks, scheduler.yield does not inherit its task's priority.
    cases:
      - returned-thenable-inherits-priority
      - yield-inherits-priority-across-microtask
      - yield-inherits-priority-in-async-generator
    findings: [yield-forgets-its-task]
  - runtime: firefox
    reason: An interval's next firing counts from before its callback, so it overtakes timers that
      HTML has it wait for.
    cases: [interval-restarts-after-its-callback]
    findings: [interval-keeps-own-time]
  - runtime: firefox
    reason: The clamp starts with the fifth timer of a chain, and not the seventh.
    cases: [sixth-timer-is-not-clamped]
    findings: [clamp-starts-early]
  - runtime: firefox
    reason: A microtask after a timer inherits its nesting level, so the timers that it sets are
      clamped.
    cases: [microtask-has-no-nesting-level]
    findings: [microtask-keeps-nesting]
  - runtime: firefox
    reason: Intersection observers are called in the order in which they began to observe, and not in
      that of their creation.
    cases: [intersection-observers-keep-their-order]
    findings: [intersections-are-unordered]
  - runtime: firefox
    reason: A hidden tab still gets a frame now and then.
    intermittent: true
    cases: [change-detection-falls-back-on-timer, hidden-tab-gets-no-frame]
    findings: [hidden-tab-gets-frames]
  - runtime: chromium
    reason: After an async generator yields a plain value, scheduler.yield no longer inherits its
      task's priority.
    cases: [yield-inherits-priority-in-async-generator]
    findings: [async-generator-forgets-its-task]
