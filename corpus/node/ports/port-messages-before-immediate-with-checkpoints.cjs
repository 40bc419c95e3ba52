/*---
description: >-
  Port messages arrive in the poll phase, before immediates, with a checkpoint after each.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_messaging.cc
host: node
goal: commonjs
allowed:
  - [msg-a, tick-a, job-a, msg-b, tick-b, job-b, imm]
forbidden:
  - order: [imm, msg-a, tick-a, job-a, msg-b, tick-b, job-b]
    because: The poll phase precedes the check phase.
---*/
const { port1, port2 } = new MessageChannel();
setImmediate(() => console.log('imm'));
port2.onmessage = ({ data }) => {
  console.log('msg-' + data);
  Promise.resolve().then(() => console.log('job-' + data));
  process.nextTick(() => console.log('tick-' + data));
  if (data === 'b') port2.close();
};
port1.postMessage('a');
port1.postMessage('b');
