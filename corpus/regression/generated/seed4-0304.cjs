/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, h g, a 2, a 3, l undefined, a 4, b, c, d, e 0, f]
---*/
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
const i1 = setImmediate(() => {
  console.log("b");
  const t1 = setTimeout(() => {
    console.log("c");
    t1.ref();
    queueMicrotask(() => console.log("d"));
  }, 10);
});
process.once("beforeExit", (v1) => {
  console.log(`e ${v1}`);
  process.nextTick(() => console.log("f"));
});
Promise.resolve(Promise.reject("g").catch((e1) => console.log("h", e1.name || e1))).catch(async (e2) => {
  console.log("i", e2.name || e2);
  const v2 = await 3;
  console.log(`j ${v2}`);
  await undefined;
  console.log(`k ${v2}`);
}).then((v3) => {
  console.log(`l ${v3}`);
  return 3;
});
process.on("unhandledRejection", (e3) => {
  if (n1++ >= 4) return;
  console.log("m", e3.name || e3);
  i1.ref();
  return Promise.reject(e3).catch((e4) => {
    console.log("n", e4.name || e4);
    new Promise((resolve1) => setTimeout(resolve1, 5));
  });
});
