/*---
description: A port's close event comes in the close phase, after that turn's immediates.
spec: https://nodejs.org/api/worker_threads.html#portclose
host: node
goal: commonjs
allowed:
  - [main, imm, close, next-turn]
forbidden:
  - order: [close, main, imm, next-turn]
    because: close only begins the closing.
---*/
const { port1 } = new MessageChannel();
port1.addEventListener("close", () => console.log("close"));
port1.close();
setImmediate(() => { console.log("imm"); setImmediate(() => console.log("next-turn")); });
console.log("main");
