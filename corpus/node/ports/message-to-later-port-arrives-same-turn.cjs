/*---
description: A message sent from a listener to a younger port arrives in the same poll phase.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_messaging.cc
host: node
goal: commonjs
allowed:
  - [a, b, imm]
forbidden:
  - order: [a, imm, b]
    because: The younger port has not been visited yet.
---*/
const a = new MessageChannel();
const b = new MessageChannel();
a.port2.onmessage = () => { console.log("a"); b.port1.postMessage(null); a.port2.close(); };
b.port2.onmessage = () => { console.log("b"); b.port2.close(); };
setImmediate(() => {
  a.port1.postMessage(null);
  setImmediate(() => console.log("imm"));
});
