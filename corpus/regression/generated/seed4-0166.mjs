/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [h, j, e AggregateError, l RangeError, d TypeError, g f, i undefined, a 1, c, n, a 2, a 3,
    m undefined]
  - [h, j, e AggregateError, l RangeError, d TypeError, g f, i undefined, a 1, c, n, a 2, m undefined,
    a 3]
  - [h, j, e AggregateError, l RangeError, d TypeError, g f, i undefined, a 1, c, n, m undefined,
    a 2, a 3]
  - [h, j, e AggregateError, l RangeError, d TypeError, g f, i undefined, m undefined, a 1, c,
    n, a 2, a 3]
---*/
import timers from "node:timers/promises";
class Sub extends Promise {}
setImmediate(function turn(i = 1) {
  console.log("a", i);
  if (i < 3) setImmediate(turn, i + 1);
});
const i1 = setImmediate(() => {
  console.log("b");
  i1.ref();
});
setImmediate(() => console.log("c"));
const k1 = Promise.resolve().then(() => k1);
k1.catch((e1) => console.log("d", e1.name || e1));
const p1 = Promise.any([]).catch((e2) => {
  console.log("e", e2.name || e2);
  Promise.reject("f").then(() => {}, (e3) => console.log("g", e3.name || e3));
});
clearImmediate(i1);
const p2 = Promise.resolve(p1);
try {
  console.log("h");
  p2.then((v1) => {
    console.log(`i ${v1}`);
    setImmediate(() => {}, 1);
  });
} finally {
  console.log("j");
  timers.setImmediate(p2);
  timers.setTimeout(2, 1);
}
Promise.reject(new RangeError("k")).catch((e4) => {
  console.log("l", e4.name || e4);
  Sub.resolve(timers.scheduler.wait(2)).then((v2) => {
    console.log(`m ${v2}`);
    return 1;
  });
  setImmediate(() => {
    console.log("n");
    setImmediate(() => {});
  });
});
