/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [j, q 1, a 1, b 1, c 1, l 1, q 2, q 3, q 4, q 5, q 6, q 7, q 8, m, n 1, o, p, k 1]
  - [j, q 1, a 1, b 1, c 1, l 1, q 2, q 3, q 4, q 5, q 6, q 7, q 8, k 1, m, n 1, o, p]
---*/
const d1 = Promise.withResolvers();
queueMicrotask(() => d1.resolve(1));
d1.promise.then((v1) => console.log(`a ${v1}`));
d1.promise.then((v2) => console.log(`b ${v2}`));
d1.promise.then((v3) => console.log(`c ${v3}`));
d1.promise;
const t1 = setTimeout(async () => {
  console.log("d");
  queueMicrotask(() => console.log("e"));
  const v5 = await Promise.resolve(2).then((v4) => console.log(`f ${v4}`));
  console.log(`g ${v5}`);
  (async () => {
    console.log("h");
    return await 3;
  })();
  process.nextTick(() => console.log("i"));
}, 10);
queueMicrotask(() => {
  console.log("j");
  clearTimeout(t1);
  const d2 = Promise.withResolvers();
  setTimeout(() => d2.resolve(1));
  d2.promise.then((v6) => console.log(`k ${v6}`));
  d1.promise.then(() => {});
});
d1.promise.then((v7) => {
  console.log(`l ${v7}`);
  setImmediate(function () {
    console.log("m");
    d1.promise.then(() => console.log(`n ${v7}`));
  });
  setImmediate(() => {
    console.log("o");
    process.nextTick(() => console.log("p"));
  });
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("q", i));
