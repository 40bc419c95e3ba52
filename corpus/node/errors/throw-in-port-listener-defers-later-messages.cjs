/*---
description: >-
  After a handled throw from a message listener, the port's other messages wait for the next turn.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/event_target.js
host: node
goal: commonjs
allowed:
  - [a, caught, imm, b]
forbidden:
  - order: [a, caught, b, imm]
    because: The failed drain ends the visit to the port.
---*/
process.on("uncaughtException", () => console.log("caught"));
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log(data);
  if (data === "a") throw new Error("x");
  port2.close();
};
port1.postMessage("a");
port1.postMessage("b");
setImmediate(() => console.log("imm"));
