/*---
description: A microtask that keeps queuing itself still lets other microtasks run.
spec: https://tc39.es/ecma262/#sec-hostenqueuepromisejob
host: es
goal: script
allowed:
  - [again, again, stopped]
forbidden:
  - order: [again, stopped]
    because: The flag is set in the second round, behind the second call.
---*/
let stop = false;
function again() {
  if (stop) return console.log("stopped");
  console.log("again");
  queueMicrotask(again);
}
queueMicrotask(again);
Promise.resolve().then(() => {}).then(() => { stop = true; });
