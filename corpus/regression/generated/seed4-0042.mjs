/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a 1, g, a 2, a 3, a 4, a 5, a 6, a 7, a 8, n, o 1, o 2, b undefined, c undefined, e undefined,
    h undefined, i, f, j 1, l undefined false, m undefined false]
  - [a 1, g, a 2, a 3, a 4, a 5, a 6, a 7, a 8, b undefined, c undefined, e undefined, h undefined,
    i, f, n, o 1, o 2, j 1, l undefined false, m undefined false]
---*/
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
const p1 = new Promise((resolve1) => setTimeout(resolve1, null)).then(async (v1) => {
  console.log(`b ${v1}`);
  await 2;
  console.log(`c ${v1}`);
}, (e1) => console.log("d", e1.name || e1)).then((v2) => {
  console.log(`e ${v2}`);
  new Promise((resolve2) => setTimeout(resolve2, 1));
  process.nextTick(() => console.log("f"));
});
queueMicrotask(() => {
  console.log("g");
  p1.then((v3) => {
    p1.then(function () {
      console.log(`h ${v3}`);
      const ag1 = (async function* () {
        console.log("i");
        const v4 = yield new Promise((resolve3) => setTimeout(resolve3, 0));
        console.log(`j ${v4}`);
        yield new Promise((resolve4) => setTimeout(resolve4, 2));
        console.log(`k ${v4}`);
      })();
      ag1.next().then((step1) => console.log(`l ${step1.value}`, step1.done));
      ag1.next(1).then((step2) => console.log(`m ${step2.value}`, step2.done));
    });
  });
});
setImmediate(() => {
  console.log("n");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("o", i));
});
