/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [j, l, e, m 1, m 2, m 3, f, g, h, i, k]
---*/
let n1 = 0;
const i1 = setImmediate(() => {
  console.log("a");
  clearImmediate(i1);
  clearImmediate(i2);
  clearImmediate(i1);
  clearImmediate(i1);
  const t1 = setInterval(() => {
    if (++n1 >= 1) clearInterval(t1);
    setImmediate(function turn(i = 1) {
      console.log("b", i);
      if (i < 2) setImmediate(turn, i + 1);
    });
    process.nextTick(() => console.log("c"));
  }, 1);
  clearImmediate(i2);
  clearInterval(t1);
});
clearImmediate(i1);
const i2 = setImmediate(() => {
  console.log("d");
  clearImmediate(i1);
});
clearImmediate(i2);
queueMicrotask(() => {
  console.log("e");
  process.nextTick(() => {
    console.log("f");
    process.nextTick(() => console.log("g"));
    const p1 = Promise.resolve().finally(() => console.log("h"));
    p1.then(() => {
      queueMicrotask(() => console.log("i"));
    });
  });
});
process.nextTick(() => {
  console.log("j");
  const i3 = setImmediate(() => {
    console.log("k");
    clearImmediate(i1);
    clearImmediate(i3);
  });
});
process.nextTick(() => console.log("l"));
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("m", i));
