/*---
description: A rejected top-level await ends the process with code 1.
spec: https://nodejs.org/api/esm.html#top-level-await
host: node
goal: module
allowed:
  - order: [exit-1]
    exit_code: 1
forbidden:
  - order: [later, exit-1]
    exit_code: 1
    because: The error is raised in the drain that rejects the module.
---*/
process.on("exit", (code) => console.log("exit-" + code));
setImmediate(() => setImmediate(() => console.log("later")));
await new Promise((resolve, reject) => setImmediate(reject, new Error("x")));
console.log("resumed");
