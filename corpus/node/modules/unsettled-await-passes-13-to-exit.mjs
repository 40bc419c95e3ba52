/*---
description: The exit listener of a module that never finishes is passed 13.
spec: https://nodejs.org/api/process.html#exit-codes
host: node
goal: module
allowed:
  - order: [exit-13]
    exit_code: 13
forbidden:
  - order: [exit-0]
    exit_code: 13
    because: Node 18 and 20 print this; they set the code after the listeners.
---*/
process.on("exit", (code) => console.log("exit-" + code));
await new Promise(() => {});
