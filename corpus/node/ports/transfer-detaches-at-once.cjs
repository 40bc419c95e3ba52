/*---
format: 1
description: postMessage copies or detaches a buffer inside the call, though the message comes
  later.
host: node
since: 18
goal: commonjs
allowed:
  - [1 0, ab]
---*/
const { port1, port2 } = new (require("node:worker_threads").MessageChannel)();
const copied = new TextEncoder().encode("a");
const moved = Uint8Array.of(98);
port1.once("message", (parts) => console.log(Buffer.concat(parts).toString()));
port2.postMessage([copied, moved], [moved.buffer]);
console.log(copied.fill(0).length, moved.length);
