/*---
description: The two ports of a channel exchange one message each way in each turn.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_messaging.cc
host: node
goal: commonjs
allowed:
  - [ping-1, pong-1, imm, ping-2, pong-2]
forbidden:
  - order: [ping-1, pong-1, ping-2, pong-2, imm]
    because: The first port is not visited twice in one poll phase.
---*/
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data: n }) => { console.log("ping-" + n); port1.postMessage(n); };
port2.onmessage = ({ data: n }) => {
  console.log("pong-" + n);
  if (n === 1) port2.postMessage(2);
  else port2.close();
};
port2.postMessage(1);
setImmediate(() => console.log("imm"));
