/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c, f, g, a 3, l 1, h 1, d undefined, j undefined, k undefined, i undefined, l 2, h 2, h 3,
    h 4, h 5, h 6, e]
---*/
const p2 = new Promise((resolve1) => resolve1(3)).then((v1) => {
  console.log(`a ${v1}`);
  const p1 = Promise.resolve();
  p1.catch((e1) => console.log("b", e1.name || e1));
  p1.then(() => {});
});
process.nextTick(() => {
  console.log("c");
  p2.then((v2) => console.log(`d ${v2}`));
  setImmediate(() => console.log("e"));
});
process.nextTick(() => {
  console.log("f");
  process.nextTick(() => {
    console.log("g");
    for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("h", i));
    p2.then((v3) => {
      console.log(`i ${v3}`);
      return 2;
    });
    p2;
  });
  p2.then((v4) => console.log(`j ${v4}`));
  p2.then((v5) => console.log(`k ${v5}`));
});
p2.then(() => {});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("l", i));
