/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - order: [a 1, e 2, h, u, aa, a 2, f 1, g undefined, z undefined, a 3, f 2, a 4, f 3, f 4, b,
      v 1, i, c, 'd [object Object],[object Object],[object Object]']
    exit_code: 1
---*/
import timers from "node:timers/promises";
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
process.nextTick(() => {
  console.log("b");
  process.nextTick(() => {
    console.log("c");
    Promise.allSettled([1, 2, undefined]).then((v1) => console.log(`d ${v1}`));
  });
});
process.nextTick(() => process.nextTick(() => {}));
const p1 = Promise.resolve(2).then((v2) => {
  console.log(`e ${v2}`);
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("f", i));
});
p1.then((v3) => {
  console.log(`g ${v3}`);
  return new Promise((resolve1) => resolve1(undefined));
});
queueMicrotask(() => {
  console.log("h");
  process.nextTick(() => console.log("i"));
});
const p2 = timers.setImmediate(1);
const i2 = setImmediate(() => {
  console.log("j");
  clearImmediate(i1);
  clearImmediate(i2);
  queueMicrotask(() => console.log("k"));
  p2.then((v4) => console.log(`l ${v4}`));
  clearImmediate(i2);
  process.nextTick(() => console.log("m"));
  try {
    console.log("n");
    queueMicrotask(() => console.log("o"));
  } catch (e1) {
    console.log("p", e1.name || e1);
  }
});
const i1 = setImmediate(() => {
  console.log("q");
  process.nextTick(() => {
    console.log("r");
    setImmediate(() => console.log("s"));
  });
  p1.then((v5) => console.log(`t ${v5}`));
});
queueMicrotask(() => console.log("u"));
process.nextTick((v6) => {
  console.log(`v ${v6}`);
  setImmediate(() => console.log("w"));
}, 1);
p2.then((v7) => {
  console.log(`x ${v7}`);
  p1.then((v8) => console.log(`y ${v8}`));
});
clearImmediate(i2);
p1.then((v9) => console.log(`z ${v9}`));
queueMicrotask(() => {
  console.log("aa");
  const d1 = Promise.withResolvers();
  queueMicrotask(() => d1.resolve(1));
  d1.promise.then((v10) => console.log(`ab ${v10}`));
  d1.resolve(d1.promise);
  d1.promise.then((v11) => console.log(`ac ${v11}`));
});
