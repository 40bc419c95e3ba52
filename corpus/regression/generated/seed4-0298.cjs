/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [l undefined, a, c undefined, e, f, g, h 1, h 2, h 3, h 4, h 5, h 6, h 7, h 8, j, k undefined,
    m, b]
---*/
const i4 = setImmediate(() => {
  console.log("a");
  setImmediate(() => console.log("b"));
  Promise.resolve().then((v1) => console.log(`c ${v1}`));
});
const i2 = setImmediate(() => {
  console.log("d");
  clearImmediate(i1);
  clearImmediate(i2);
});
const i1 = setImmediate(() => {
  console.log("e");
  process.nextTick(() => console.log("f"));
  process.nextTick(() => {
    console.log("g");
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("h", i));
    clearImmediate(i3);
  });
  clearImmediate(i4);
});
clearImmediate(i2);
const p1 = Promise.resolve();
const p2 = Promise.resolve(undefined);
const i3 = setImmediate(() => console.log("i"));
setImmediate(() => {
  console.log("j");
  p1.then((v2) => console.log(`k ${v2}`));
});
clearImmediate(i3);
p2.then((v3) => {
  console.log(`l ${v3}`);
  Promise.resolve();
  setImmediate(() => console.log("m"));
});
