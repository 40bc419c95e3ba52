/*---
description: Yielding through a new MessageChannel for each chunk lets the loop turn.
spec: https://nodejs.org/api/worker_threads.html#class-messagechannel
host: node
goal: commonjs
allowed:
  - [chunk-1, imm, chunk-2]
forbidden:
  - order: [chunk-1, chunk-2, imm]
    because: A port made during the poll phase is not served until the next one.
---*/
const pause = () => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => { port1.close(); resolve(); };
  port2.postMessage(null);
});
(async () => {
  await pause();
  console.log("chunk-1");
  setImmediate(() => console.log("imm"));
  await pause();
  console.log("chunk-2");
})();
