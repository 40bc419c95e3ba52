/*---
format: 1
description: receiveMessageOnPort finds no message in a port's own close listener.
host: node
since: 18
goal: commonjs
allowed:
  - [undefined]
---*/
const { MessageChannel, receiveMessageOnPort } = require("node:worker_threads");
const { port1 } = new MessageChannel();
port1.close(() => console.log(receiveMessageOnPort(port1)));
