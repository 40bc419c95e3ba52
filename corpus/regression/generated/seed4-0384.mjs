/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [a, o 1, b 3, g 1, o 2, o 3, b 3, o 4, b 2, c, k 1, l 1, l 3, l 3, m, n 1, d, e 1, h, i, f,
    j]
  - [a, o 1, b 3, g 1, o 2, o 3, b 3, o 4, b 2, c, k 1, l 1, l 3, l 3, m, n 1, d, e 1, h, i, j,
    f]
  - [a, o 1, b 3, g 1, o 2, o 3, b 3, o 4, b 2, c, k 1, l 1, l 3, l 3, m, n 1, j, d, e 1, h, i,
    f]
---*/
(async () => {
  console.log("a");
  for await (const v1 of [3, 3, 2]) {
    console.log(`b ${v1}`);
  }
  console.log("c");
  return await await new Promise((resolve1) => setTimeout(resolve1, 1));
})();
const i1 = setImmediate(() => {
  console.log("d");
  i1.ref();
  process.nextTick((v2) => console.log(`e ${v2}`), 1);
  clearImmediate(i1);
  setTimeout(() => console.log("f"), 2);
});
Promise.any([1, new Promise((resolve2) => setTimeout(resolve2, 3))]).then((v3) => console.log(`g ${v3}`));
setImmediate(() => {
  console.log("h");
  queueMicrotask(() => console.log("i"));
});
const t1 = setTimeout(() => {
  console.log("j");
  clearTimeout(t1);
}, 10);
process.nextTick(async (v4) => {
  console.log(`k ${v4}`);
  for await (const v5 of [v4, 3, 3]) {
    console.log(`l ${v5}`);
  }
  console.log("m");
  await 1;
  console.log(`n ${v4}`);
}, 1);
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("o", i));
