/*---
description: A message posted after close is never delivered.
spec: https://nodejs.org/api/worker_threads.html#portclose
host: node
goal: commonjs
allowed:
  - [before]
forbidden:
  - order: [before, after]
    because: The channel is cut at the call of close.
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => console.log(data);
port1.postMessage("before");
port1.close();
port1.postMessage("after");
