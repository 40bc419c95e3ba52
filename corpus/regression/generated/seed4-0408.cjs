/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [o, a 1, b 3, a 2, m undefined, p 1, a 3, a 4, p 3, q, r 1, s, h, j, i ReferenceError, k 3,
    k 1, k 2, l, c, n, d, g e]
  - [o, a 1, b 3, a 2, m undefined, p 1, a 3, a 4, p 3, q, r 1, s, h, j, i ReferenceError, k 3,
    k 1, k 2, l, n, c, d, g e]
---*/
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
const p1 = Promise.resolve(3).then((v1) => {
  console.log(`b ${v1}`);
  setTimeout(() => {
    console.log("c");
    t1.unref();
    setTimeout(() => {
      console.log("d");
      Promise.reject("e").then((v2) => console.log(`f ${v2}`), (e1) => console.log("g", e1.name || e1));
    }, 1);
  }, 0);
});
const t1 = setTimeout(async () => {
  console.log("h");
  Promise.resolve().then(() => k1).catch((e2) => console.log("i", e2.name || e2));
  await undefined;
  let k1 = 1;
  console.log("j");
  for await (const v3 of [3, 1, 2]) {
    console.log(`k ${v3}`);
  }
  console.log("l");
}, 1);
p1.then((v4) => {
  console.log(`m ${v4}`);
  return undefined;
});
setTimeout(() => {
  (async () => {
    console.log("n");
    return await 1;
  })();
}, 2, 1);
(async () => {
  console.log("o");
  for await (const v5 of [1, 3]) {
    console.log(`p ${v5}`);
  }
  console.log("q");
  for await (const v6 of [1]) {
    console.log(`r ${v6}`);
  }
  console.log("s");
})();
