/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [l, a, b 2, f, s 1, s 2, s 3, m, n, c, d 2, e, g, o, q, r 1, r 2, r 3, r 4, r 5]
  - [l, a, b 2, f, s 1, s 2, s 3, m, n, c, d 2, e, g, q, o, r 1, r 2, r 3, r 4, r 5]
  - [l, a, b 2, f, s 1, s 2, s 3, q, m, n, c, d 2, e, g, r 1, o, r 2, r 3, r 4, r 5]
---*/
const timers = require("timers/promises");
queueMicrotask(() => console.log("a"));
const p1 = Promise.resolve(2).then(function (v1) {
  console.log(`b ${v1}`);
  setImmediate(() => {
    console.log("c");
    Promise.resolve(v1).then(() => console.log(`d ${v1}`));
    queueMicrotask(() => console.log("e"));
  });
});
queueMicrotask(() => {
  console.log("f");
  p1.then(() => {});
  setImmediate(() => {
    queueMicrotask(() => console.log("g"));
    process.once("rejectionHandled", () => {
      console.log("h");
      const o1 = {
        count: 0,
        get next() {
          console.log("i");
          return ++this.count;
        },
        set next(count) {
          this.count = count;
        },
        reporter() {
          return () => console.log("j", this.count);
        },
      };
      o1.next += 5;
      queueMicrotask(o1.reporter());
    });
    const k1 = Promise.reject("k");
    process.nextTick(() => k1.catch(() => {}));
  });
});
process.nextTick(() => {
  console.log("l");
  setImmediate(() => {
    console.log("m");
    queueMicrotask(() => console.log("n"));
    setImmediate(() => console.log("o"));
  });
});
timers.setTimeout(2, 1).catch((e1) => {
  console.log("p", e1.name || e1);
  return 3;
}).finally(() => {
  console.log("q");
  setImmediate(function turn(i = 1) {
    console.log("r", i);
    if (i < 5) setImmediate(turn, i + 1);
  });
  return undefined;
});
queueMicrotask(function step(i = 1) {
  console.log("s", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
