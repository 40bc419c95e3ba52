/*---
description: Ports are emptied one at a time, oldest first, whatever the order of posting.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_messaging.cc
host: node
goal: commonjs
allowed:
  - [a1, a2, b1, b2]
forbidden:
  - order: [b1, a1, b2, a2]
    because: Each port has a queue of its own.
---*/
const a = new MessageChannel();
const b = new MessageChannel();
for (const { port2 } of [a, b]) port2.onmessage = ({ data }) => console.log(data);
b.port1.postMessage("b1");
a.port1.postMessage("a1");
b.port1.postMessage("b2");
a.port1.postMessage("a2");
setImmediate(() => { a.port2.close(); b.port2.close(); });
