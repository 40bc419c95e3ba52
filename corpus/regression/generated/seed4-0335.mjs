/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [o, d, i undefined, f 1, j undefined, k, 'p 1,1', q, l undefined, a, h, r, s 3, t undefined,
    m, n 1, n 2, e, g 1, b, c 1, c 2, c 3]
  - [o, d, i undefined, f 1, j undefined, k, 'p 1,1', q, l undefined, a, h, r, s 3, t undefined,
    b, c 1, c 2, c 3, m, n 1, n 2, e, g 1]
---*/
process.nextTick(() => console.log("a"));
const t1 = setTimeout(() => {
  console.log("b");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("c", i));
}, 2);
queueMicrotask(() => {
  console.log("d");
  const i1 = setImmediate(async () => console.log("e"));
  i1.unref();
  Promise.resolve(1).then(async (v1) => {
    console.log(`f ${v1}`);
    await { then: (resolve1) => setImmediate(() => resolve1(1)) };
    console.log(`g ${v1}`);
  });
  i1.ref();
  i2.unref();
});
process.nextTick(() => {
  console.log("h");
  t1.ref();
});
const p1 = Promise.resolve(Promise.resolve()).then((v2) => console.log(`i ${v2}`));
p1.then((v3) => {
  console.log(`j ${v3}`);
  (async () => {
    console.log("k");
    await 3;
    console.log(`l ${v3}`);
  })();
});
const i2 = setImmediate(() => {
  console.log("m");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("n", i));
});
i2.ref();
(async () => {
  console.log("o");
  const v4 = await Promise.all([1, 1]);
  console.log(`p ${v4}`);
  (async () => {
    console.log("q");
    return await 1;
  })();
})();
process.nextTick(async () => {
  console.log("r");
  const v5 = await 3;
  console.log(`s ${v5}`);
  const v6 = await Promise.resolve();
  console.log(`t ${v6}`);
});
