/*---
format: 1
description: A port's listeners run in the store in which the channel was made, not that of the
  sender.
host: node
since: 18
goal: commonjs
allowed:
  - [maker]
---*/
const storage = new (require("node:async_hooks").AsyncLocalStorage)();
const { port1, port2 } = storage.run("maker", () => new (require("node:worker_threads").MessageChannel)());
storage.run("listener", () => port1.once("message", () => console.log(storage.getStore())));
storage.run("sender", () => port2.postMessage(1));
