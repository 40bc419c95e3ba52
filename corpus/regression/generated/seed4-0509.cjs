/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, g, a 2, b undefined, h, e, f 1, f 2, c 1, d, i, j, l, m 2, k]
  - [a 1, g, a 2, b undefined, h, c 1, d, e, f 1, f 2, i, j, l, m 2, k]
---*/
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
const p1 = Promise.race([Promise.resolve(), 2, 3]).then((v1) => {
  console.log(`b ${v1}`);
  return 2;
});
setTimeout((v2) => {
  console.log(`c ${v2}`);
  process.nextTick(() => console.log("d"));
}, 3, 1);
setTimeout(() => {
  console.log("e");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("f", i));
}, 2);
queueMicrotask(() => {
  console.log("g");
  process.nextTick(() => console.log("h"));
});
setTimeout(() => {
  console.log("i");
  process.nextTick(() => console.log("j"));
  setImmediate(() => console.log("k"));
  queueMicrotask(() => {
    console.log("l");
    p1.then((v3) => console.log(`m ${v3}`));
  });
}, 5);
