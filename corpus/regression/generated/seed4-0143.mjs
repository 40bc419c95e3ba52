/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [h, q, i 3, u 1, j undefined, r 1, u 2, s 1, u 3, d, e, f 3, g 3, a, k, b, c, l undefined,
    m, o, 'n 1,3', p undefined]
  - [h, q, i 3, u 1, j undefined, r 1, u 2, s 1, u 3, a, k, b, c, l undefined, m, o, 'n 1,3',
    p undefined]
  - [h, q, i 3, u 1, j undefined, r 1, u 2, s 1, u 3, a, d, e, f 3, g 3, b, c, k, l undefined,
    m, o, 'n 1,3', p undefined]
  - [h, q, i 3, u 1, j undefined, r 1, u 2, s 1, u 3, a, d, e, f 3, g 3, k, b, c, l undefined,
    m, o, 'n 1,3', p undefined]
  - [h, q, i 3, u 1, j undefined, r 1, u 2, s 1, u 3, a, b, c, d, e, f 3, g 3, k, l undefined,
    m, o, 'n 1,3', p undefined]
---*/
setTimeout(() => console.log("a"), 1);
setTimeout(() => {
  console.log("b");
  (async () => {
    console.log("c");
    return await 2;
  })();
}, 2);
const i1 = setImmediate(() => {
  console.log("d");
  const p1 = (async () => {
    console.log("e");
    const v1 = await 3;
    console.log(`f ${v1}`);
    return await v1;
  })();
  p1.then((v2) => console.log(`g ${v2}`));
});
const p2 = new Promise((resolve1) => setTimeout(resolve1, 5));
(async () => {
  console.log("h");
  const v3 = await 3;
  console.log(`i ${v3}`);
  const v4 = await Promise.resolve();
  console.log(`j ${v4}`);
})();
setTimeout(() => {
  console.log("k");
  clearImmediate(i1);
  p2.then(async (v5) => console.log(`l ${v5}`));
}, 1);
setTimeout(() => {
  console.log("m");
  Promise.all([1, 3]).then((v6) => console.log(`n ${v6}`));
  p2;
  (async () => {
    console.log("o");
    return await Promise.resolve();
  })().then((v7) => console.log(`p ${v7}`));
}, 10);
Promise.allSettled([3, 3, 1]);
(async () => {
  console.log("q");
  const v8 = await Promise.race([1, 1]);
  console.log(`r ${v8}`);
  await 1;
  console.log(`s ${v8}`);
  Promise.allSettled([1, Promise.reject("t").then()]);
  return 2;
})();
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("u", i));
