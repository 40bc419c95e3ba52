/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [i 0, j, m, k 1, n, k 2, k 3, k 4, o, p, q 2, r]
    exit_code: 1
  - order: [i 0, j, m, k 1, n, k 2, k 3, k 4]
    exit_code: 1
  - order: [i 0, j, m, k 1, n, k 2, k 3, k 4, o, p, q 2, r, e]
    exit_code: 1
  - order: [i 0, j, m, k 1, n, k 2, k 3, k 4, e]
    exit_code: 1
  - order: [i 0, j, m, k 1, n, k 2, k 3, k 4, e, o, p, q 2, r]
    exit_code: 1
---*/
const events = require("events");
const timers = require("timers/promises");
let n1 = 0, n2 = 0, n3 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  return 3;
});
process.nextTick(() => {});
const t1 = setTimeout(() => {
  console.log("b");
  setImmediate(() => {
    console.log("c");
    const ee1 = new events.EventEmitter();
    ee1.once("x", (v1) => console.log(`d ${v1}`));
    queueMicrotask(() => ee1.emit("x", 1));
    ee1.removeAllListeners("x");
  });
}, 5);
const t2 = setTimeout(async () => {
  console.log("e");
  const v2 = await timers.setTimeout(3, 1, { signal: AbortSignal.timeout(1) });
  console.log(`f ${v2}`);
  const v3 = await await Promise.resolve();
  console.log(`g ${v3}`);
  try {
    await timers.setTimeout(1, 1, { signal: AbortSignal.abort() });
    console.log("h");
  } catch (e2) {}
}, 2);
var x1 = 0;
console.log("i", x1++);
setImmediate(() => (x1 += 10));
process.nextTick(() => {
  console.log("j");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("k", i));
  setTimeout(() => { throw "l"; }, 1);
});
clearTimeout(t1);
queueMicrotask(() => {
  console.log("m");
  queueMicrotask(function () {
    console.log("n");
  });
});
setImmediate(() => {
  console.log("o");
  queueMicrotask(() => {
    console.log("p");
    const ee2 = new events.EventEmitter();
    ee2.on("x", (v4) => {
      if (n2++ >= 2) return;
      console.log(`q ${v4}`);
      return 2;
    });
    ee2.emit("x", 2);
  });
  if (n3++ < 1) t2.refresh();
  queueMicrotask(() => console.log("r"));
});
