/*---
format: 1
description: A port that an I/O callback opens is served before V8's own tasks, so one of those
  can drain what its listener left.
spec: https://docs.libuv.org/en/v1.x/async.html
host: node
goal: commonjs
allowed:
  - [immediate, job]
  - [job, immediate]
---*/
const fs = require("fs");
process.on("uncaughtException", () => Promise.resolve().then(() => console.log("job")));
fs.readFile(__filename, () => {
  const { port1, port2 } = new MessageChannel();
  port1.once("message", () => {
    setImmediate(() => console.log("immediate"));
    process.nextTick(() => {
      throw new Error("abandons the drain");
    });
  });
  port2.postMessage(1);
});
