/*---
description: A message sent from a listener to an older port waits for the next poll phase.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_messaging.cc
host: node
goal: commonjs
allowed:
  - [b, imm, a]
forbidden:
  - order: [b, a, imm]
    because: The older port's visit is over.
---*/
const a = new MessageChannel();
const b = new MessageChannel();
a.port2.onmessage = () => { console.log("a"); a.port2.close(); };
b.port2.onmessage = () => { console.log("b"); a.port1.postMessage(null); b.port2.close(); };
setImmediate(() => {
  b.port1.postMessage(null);
  setImmediate(() => console.log("imm"));
});
