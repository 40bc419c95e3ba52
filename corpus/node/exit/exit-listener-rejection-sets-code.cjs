/*---
description: A rejection left unhandled by an exit listener makes the code 1.
spec: https://nodejs.org/api/process.html#event-exit
host: node
goal: commonjs
allowed:
  - order: [exit-0]
    exit_code: 1
forbidden:
  - order: [exit-0]
    because: Rejections are still reported after the event.
---*/
process.on("exit", (code) => {
  console.log("exit-" + code);
  Promise.reject(new Error("x"));
});
