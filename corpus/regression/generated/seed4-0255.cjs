/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [l, f, n 1, m 1, n 2, g 2, n 3, n 4, n 5, n 6, h, i, j, k 0]
  - [l, f, n 1, m 1, n 2, g 2, n 3, n 4, n 5, n 6, h, j, i, k 0]
---*/
const i1 = setImmediate(() => console.log("a"));
const t1 = setTimeout(async () => {
  console.log("b");
  clearImmediate(i1);
  clearImmediate(i1);
  setTimeout(async () => {
    console.log("c");
    const v1 = await Promise.resolve();
    console.log(`d ${v1}`);
    const v2 = await 3;
    console.log(`e ${v2}`);
  }, 0);
}, 5);
queueMicrotask(() => {
  console.log("f");
  const p1 = new Promise((resolve1) => queueMicrotask(() => resolve1(2)));
  p1.then((v3) => {
    console.log(`g ${v3}`);
    process.nextTick(() => console.log("h"));
  });
  clearInterval(t1);
  setImmediate(() => console.log("i"));
  setTimeout(() => {
    console.log("j");
    process.once("beforeExit", async (v4) => console.log(`k ${v4}`));
  }, 1);
});
process.nextTick(async () => {
  console.log("l");
  const v5 = await 1;
  console.log(`m ${v5}`);
  clearImmediate(i1);
});
(async () => {
  for (let i = 1; i <= 6; i++) console.log("n", await i);
})();
