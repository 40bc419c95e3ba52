/*---
description: A pending promise is no reason for the loop to go on.
spec: https://nodejs.org/api/process.html#event-beforeexit
host: node
goal: commonjs
allowed:
  - [main, exit]
forbidden:
  - order: [main]
    endless: true
    because: Only handles and requests keep the process alive.
---*/
process.on("exit", () => console.log("exit"));
new Promise(() => {}).then(() => console.log("then"));
console.log("main");
