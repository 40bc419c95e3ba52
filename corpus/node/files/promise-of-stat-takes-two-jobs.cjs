/*---
format: 1
description: Once its request has ended, the promise of stat is two jobs from being fulfilled.
host: node
since: '26.15'
goal: commonjs
allowed:
  - [job 1, job 2, job 3, stat, job 4]
  - [job 1, job 2, job 3, job 4, stat]
---*/
process.once("uncaughtException", () => {});
// This leaves the jobs waiting for the loop.
process.nextTick(() => {
  throw new Error();
});
require("fs").promises.stat(__filename).then(() => console.log("stat"));
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("job", i));
