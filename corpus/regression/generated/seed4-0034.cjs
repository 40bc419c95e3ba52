/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [o, a, d, f, q 1, i 0, q 2, c, k, m, p 2, l, n 1, n 2, n 3, k, m, l, n 1, n 2, n 3, k, m,
    l, n 1, n 2, n 3, b 1, e, j]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
queueMicrotask(() => {
  console.log("a");
  setImmediate((v1) => {
    console.log(`b ${v1}`);
    timers.setTimeout(3, 1);
  }, 1);
  process.nextTick(() => console.log("c"));
});
queueMicrotask(() => {
  console.log("d");
  setImmediate(() => console.log("e"));
});
queueMicrotask(function () {
  console.log("f");
  Promise.resolve(Promise.resolve());
  const o1 = {
    count: 0,
    get next() {
      console.log("g");
      process.nextTick(() => console.log("h"));
      return ++this.count;
    },
    set next(count) {
      this.count = count;
    },
    reporter() {
      return () => console.log("i", this.count);
    },
  };
  Promise.resolve().then(o1.reporter());
  setImmediate(() => console.log("j"));
});
const c1 = new MessageChannel();
setImmediate(() => c1.port1.close());
c1.port1.on("message", () => {
  if (n1++ >= 3) return;
  console.log("k");
  process.nextTick(() => console.log("l"));
});
c1.port2.postMessage(2);
c1.port1.on("message", () => {
  if (n2++ >= 3) return;
  console.log("m");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("n", i));
});
c1.port2.postMessage(2);
process.nextTick(() => {
  console.log("o");
  c1.port1.once("message", (v2) => console.log(`p ${v2}`));
  c1.port2.postMessage(1);
});
queueMicrotask(function step(i = 1) {
  console.log("q", i);
  if (i < 2) queueMicrotask(() => step(i + 1));
});
