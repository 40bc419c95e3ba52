/*---
format: 1
description: receiveMessageOnPort takes messages from a closing port until the close phase.
host: node
since: 18
goal: commonjs
allowed:
  - [sync 1, tick 2, immediate 3, closed]
---*/
const { MessageChannel, receiveMessageOnPort } = require('node:worker_threads');
const { port1, port2 } = new MessageChannel();
const take = (label) => console.log(label, receiveMessageOnPort(port1)?.message);
for (const item of [1, 2, 3, 4]) port2.postMessage(item);
port1.close(() => console.log('closed'));
take('sync');
process.nextTick(take, 'tick');
setImmediate(take, 'immediate');
