/*---
description: A backlog of more than a thousand messages is handled in a single visit.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_messaging.cc
host: node
goal: commonjs
allowed:
  - [imm-after-1200]
forbidden:
  - order: [imm-after-1000]
    because: The limit is the larger of the backlog and a thousand.
---*/
const { port1, port2 } = new MessageChannel();
let count = 0;
port2.onmessage = () => { if (++count === 1200) port2.close(); };
for (let i = 0; i < 1200; i++) port1.postMessage(null);
setImmediate(() => console.log("imm-after-" + count));
