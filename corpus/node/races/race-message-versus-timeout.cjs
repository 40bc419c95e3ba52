/*---
description: A port message against a 1 ms timeout, both set by the main script.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [msg, timeout]
  - [timeout, msg]
forbidden:
  - order: [msg]
    because: Closing the port does not end a loop that has a timer.
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => { console.log('msg'); port2.close(); };
port1.postMessage(0);
setTimeout(() => console.log('timeout'), 1);
