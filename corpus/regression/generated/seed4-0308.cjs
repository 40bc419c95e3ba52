/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [r, t undefined, t 2, r, t undefined, t 2, n, b, l, u, s 2, s 2, m 2, c, q, p]
---*/
const timers = require("timers/promises");
let n1 = 0;
const i2 = setImmediate(() => console.log("a"));
queueMicrotask(() => {
  console.log("b");
  clearImmediate(i1);
  process.nextTick(() => {
    console.log("c");
    clearImmediate(i2);
  });
});
const i1 = setImmediate(() => {
  console.log("d");
  queueMicrotask(() => console.log("e"));
  queueMicrotask(() => {
    console.log("f");
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("g", i));
    timers.setTimeout(2, 1, { signal: AbortSignal.timeout(2) }).catch((e1) => console.log("h", e1.name || e1));
  });
  queueMicrotask(() => {
    console.log("i");
    clearImmediate(i1);
  });
});
const p1 = Promise.race([Promise.all([3, 1, 3]).catch((e2) => console.log("j", e2.name || e2)).catch((e3) => console.log("k", e3.name || e3)), 2]);
queueMicrotask(() => {
  console.log("l");
  p1.then((v1) => {
    console.log(`m ${v1}`);
    return p1;
  });
});
process.nextTick(() => {
  console.log("n");
  queueMicrotask(() => {
    const i3 = setImmediate(() => console.log("o"));
    clearImmediate(i3);
    setImmediate(() => console.log("p"));
    clearImmediate(i3);
  });
  clearImmediate(i2);
  setImmediate(() => console.log("q"));
});
while (n1++ < 2) {
  console.log("r");
  p1.then((v2) => console.log(`s ${v2}`));
  for (const v3 of [undefined, 2]) {
    console.log(`t ${v3}`);
  }
}
clearImmediate(i2);
queueMicrotask(() => {
  console.log("u");
  clearImmediate(i2);
});
