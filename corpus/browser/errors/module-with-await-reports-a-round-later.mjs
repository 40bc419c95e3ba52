/*---
format: 1
description: The exception of a module that has a top-level await takes two microtasks to reach
  the window.
spec: https://tc39.es/ecma262/#sec-execute-async-module
host: browser
goal: module
allowed:
  - [round 1, round 2, error, round 3]
forbidden:
  - order: [round 1, error, round 2, round 3]
    because: The module's own promise is settled by a job.
---*/
onerror = () => console.log("error");
let ruler = Promise.resolve();
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log(`round ${i}`));
throw new Error("body");
await null;
