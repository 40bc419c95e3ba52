/*---
description: After a natural exit, microtasks queued by the listener still run.
spec: https://nodejs.org/api/process.html#event-exit
host: node
goal: commonjs
allowed:
  - [exit, job-1, job-2]
forbidden:
  - order: [exit]
    because: One last microtask checkpoint follows the event.
---*/
process.on("exit", () => {
  Promise.resolve().then(() => console.log("job-1")).then(() => console.log("job-2"));
  console.log("exit");
});
