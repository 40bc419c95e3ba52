/*---
description: A tick's arguments are fixed when it is queued, while its closure reads late.
spec: https://nodejs.org/api/process.html#processnexttickcallback-args
host: node
goal: commonjs
allowed:
  - [early, late]
forbidden:
  - order: [late, late]
    because: Arguments are evaluated at the call of nextTick.
---*/
let state = "early";
process.nextTick((argument) => { console.log(argument); console.log(state); }, state);
state = "late";
