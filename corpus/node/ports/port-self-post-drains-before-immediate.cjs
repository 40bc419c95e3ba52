/*---
description: Messages posted to a port from its own handler are delivered in the same visit.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_messaging.cc
host: node
goal: commonjs
allowed:
  - [msg-1, msg-2, msg-3, imm]
forbidden:
  - order: [msg-1, imm, msg-2, msg-3]
    because: A visit also takes the messages added during it.
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log('msg-' + data);
  if (data === 1) setImmediate(() => console.log('imm'));
  if (data < 3) port1.postMessage(data + 1); else port2.close();
};
port1.postMessage(1);
