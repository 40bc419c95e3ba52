/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, a, b, k 1, c, l, o, m, n, d 1, e, f, h, i, j undefined, p 1, p 2]
---*/
process.nextTick(() => console.log("a"));
process.nextTick(() => {
  console.log("b");
  process.nextTick(() => console.log("c"));
});
const k1 = new MessageChannel();
k1.port1.once("message", (v1) => {
  console.log(`d ${v1}`);
  process.nextTick(() => {
    console.log("e");
    process.nextTick(() => console.log("f"));
  });
});
k1.port2.postMessage(1);
console.log("g");
setImmediate(() => {
  console.log("h");
  Promise.try(() => console.log("i")).then((v2) => console.log(`j ${v2}`));
});
process.nextTick((v3) => {
  console.log(`k ${v3}`);
  process.nextTick(() => {
    console.log("l");
    process.nextTick(() => {
      console.log("m");
      process.nextTick(() => console.log("n"));
    });
  });
  process.nextTick(() => console.log("o"));
}, 1);
setImmediate(function turn(i = 1) {
  console.log("p", i);
  if (i < 2) setImmediate(turn, i + 1);
});
