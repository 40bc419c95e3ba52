/*---
description: A port that keeps posting to itself yields to the loop after about a thousand messages.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_messaging.cc
host: node
goal: commonjs
allowed:
  - [imm-after-1000, finished]
forbidden:
  - order: [finished, imm-after-1500]
    because: A visit has a limit, so that a port cannot starve the loop.
  - order: [imm-after-1, finished]
    because: Messages added during a visit are handled in it.
---*/
const { port1, port2 } = new MessageChannel();
let count = 0;
port2.onmessage = () => {
  if (++count < 1500) port1.postMessage(null);
  else { console.log("finished"); port2.close(); }
};
port1.postMessage(null);
setImmediate(() => console.log("imm-after-" + count));
