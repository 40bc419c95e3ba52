# The cases of the corpus that the playground offers. It opens with the first.
A timeout races an immediate: node/races/timeout-races-immediate.cjs
Script, microtask, timer: node/drain/sync-then-microtask-then-timer.cjs
Ticks and microtasks take turns: node/drain/tick-and-microtask-queues-alternate.cjs
In a module, microtasks come first: node/modules/microtask-before-tick-in-esm.mjs
Microtasks between timers (compare with Node 10): node/timers/checkpoint-between-timers.cjs
A longer delay can win: node/races/long-delay-can-beat-short-one.cjs
The phases of Node's loop: node/loop/phases-run-in-cyclic-order.cjs
await against then: es/await/await-interleaves-with-then.js
Returning a promise takes longer: es/promises/handler-returning-promise-takes-four-rounds.js
forEach does not await: es/await/for-each-does-not-await.js
A frame races a timer: browser/rendering/frame-races-zero-timer.js
A user's click: browser/events/users-click-runs-microtasks-between-listeners.js
A scripted click: browser/events/scripted-click-defers-microtasks.js
Microtasks freeze a page: browser/tasks/endless-microtask-loop-freezes-page.js
