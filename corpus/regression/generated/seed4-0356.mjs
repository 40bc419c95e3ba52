/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [c 1, w 1, c 2, x, c 3, d, n, a o, m, e, b 1, b 2, b 3, b 4, b 5, b 6, b 7, b 8, r, s, t undefined,
    u undefined false, v undefined true, f, g, h, i 2, j, k undefined, k 1, l, p, q]
  - [c 1, w 1, c 2, x, c 3, d, n, a o, e, b 1, b 2, b 3, b 4, b 5, b 6, b 7, b 8, m, r, s, t undefined,
    u undefined false, v undefined true, f, g, h, i 2, j, k undefined, k 1, l, p, q]
  - [c 1, w 1, c 2, x, c 3, d, n, a o, f, e, b 1, g, h, b 2, b 3, i 2, b 4, b 5, j, b 6, b 7,
    k undefined, b 8, k 1, l, m, r, s, t undefined, u undefined false, v undefined true, p, q]
---*/
let n1 = 0, n2 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("b", i));
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("c", i));
process.nextTick(() => {
  console.log("d");
  queueMicrotask(function () {
    console.log("e");
  });
});
setTimeout(() => {
  console.log("f");
  if (n2++ < 2) t1.refresh();
  queueMicrotask(function () {
    console.log("g");
    (async () => {
      console.log("h");
      for await (const v1 of [2]) {
        console.log(`i ${v1}`);
      }
      console.log("j");
      for await (const v2 of [undefined, 1]) {
        console.log(`k ${v2}`);
      }
      console.log("l");
    })();
  });
}, 3);
setImmediate(() => {
  console.log("m");
  Promise.resolve(1);
}).unref();
process.nextTick(() => {
  console.log("n");
  throw "o";
});
Promise.any([Promise.resolve()]);
const t1 = setTimeout(() => {
  console.log("p");
  setImmediate(function () {
    console.log("q");
  });
}, 5);
setImmediate(() => {
  console.log("r");
  const ag1 = (async function* () {
    console.log("s");
    const v3 = yield Promise.resolve();
    console.log(`t ${v3}`);
  })();
  ag1.next().then((step1) => console.log(`u ${step1.value}`, step1.done));
  ag1.next();
  ag1.next(1).then((step2) => console.log(`v ${step2.value}`, step2.done));
});
const v4 = await 1;
console.log(`w ${v4}`);
queueMicrotask(() => console.log("x"));
