/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, i, m, j, n, h Error, k Error, b, l undefined, q 1, o 1, c 0, d 0]
  - [a, i, m, j, n, h Error, k Error, l undefined, b, q 1, o 1, c 0, d 0]
---*/
let n1 = 0;
process.nextTick(() => {
  console.log("a");
  setImmediate(() => console.log("b"));
});
process.once("beforeExit", (v1) => {
  console.log(`c ${v1}`);
  setImmediate(() => console.log(`d ${v1}`), 1);
});
const i1 = setImmediate(() => {
  console.log("e");
  process.nextTick(() => console.log("f"));
  let x1 = 0;
  console.log("g", x1++);
});
clearImmediate(i1);
process.once("uncaughtException", (e1) => {
  console.log("h", e1.name || e1);
  clearImmediate(i1);
});
clearImmediate(i1);
process.nextTick(function () {
  console.log("i");
  process.nextTick(() => {});
  process.nextTick(() => console.log("j"));
});
clearImmediate(i1);
process.on("uncaughtException", (e2) => {
  if (n1++ >= 4) throw e2;
  console.log("k", e2.name || e2);
  Promise.resolve().then((v2) => console.log(`l ${v2}`));
  Promise.all([Promise.resolve(), 1]);
});
process.nextTick(() => {
  console.log("m");
  process.nextTick(() => {
    console.log("n");
    i2.unref();
    setImmediate(async (v3) => console.log(`o ${v3}`), 1);
    throw new Error("p");
  });
  clearImmediate(i1);
  const i2 = setImmediate((v4) => console.log(`q ${v4}`), 1);
});
