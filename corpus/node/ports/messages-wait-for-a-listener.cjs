/*---
description: Messages are kept until the port gets a listener.
spec: https://nodejs.org/api/worker_threads.html#portstart
host: node
goal: commonjs
allowed:
  - [imm, kept]
forbidden:
  - order: [imm]
    because: Unlike an event, a message is not dropped.
---*/
const { port1, port2 } = new MessageChannel();
port1.postMessage("kept");
setImmediate(() => {
  console.log("imm");
  port2.onmessage = ({ data }) => { console.log(data); port2.close(); };
});
