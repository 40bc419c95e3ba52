/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - ['b fulfilled,fulfilled,fulfilled', c, h 0, 'd fulfilled,fulfilled,fulfilled', f, g, e, 'i
      fulfilled,fulfilled,fulfilled', j]
---*/
import timers from "node:timers/promises";
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  return undefined;
});
const p1 = Promise.all([Promise.allSettled([1, 1, undefined]).then((all) => all.map((one) => one.status))]);
const v1 = await p1;
console.log(`b ${v1}`);
Promise.try(() => {
  console.log("c");
  return undefined;
}).then(() => {
  console.log(`d ${v1}`);
  process.nextTick(() => console.log("e"));
});
process.nextTick(() => {
  console.log("f");
  console.log("g");
  setImmediate(() => {});
});
var x1 = 0;
console.log("h", x1++);
process.nextTick(() => (x1 += 10));
timers.setTimeout(2, 1).then(() => {
  console.log(`i ${v1}`);
  setImmediate(() => {
    console.log("j");
    Promise.resolve();
    p1.then(() => {});
  });
});
