/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [k, a 1, l 1, a 2, l 2, o 1, m undefined, a 3, l 3, a 4, l 4, o undefined, n undefined, a
      5, l 5, a 6, l 6, p, a 7, l 7, a 8, l 8, b, c, d, e undefined, f undefined, g undefined,
    h, q]
  - [k, a 1, l 1, a 2, l 2, o 1, m undefined, a 3, l 3, a 4, l 4, o undefined, n undefined, a
      5, l 5, a 6, l 6, p, a 7, l 7, a 8, l 8, b, c, d, e undefined, f undefined, g undefined,
    h, q, i, j]
  - [k, a 1, l 1, a 2, l 2, o 1, m undefined, a 3, l 3, a 4, l 4, o undefined, n undefined, a
      5, l 5, a 6, l 6, p, a 7, l 7, a 8, l 8, i, j, q]
---*/
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
const i1 = setImmediate(() => {
  console.log("b");
  Promise.race((function* () {
    console.log("c");
    const v2 = yield* (function* () {
      console.log("d");
      const v1 = yield* [2, 1];
      console.log(`e ${v1}`);
    })();
    console.log(`f ${v2}`);
    yield v2;
    console.log(`g ${v2}`);
  })());
});
const i2 = setImmediate(() => console.log("h"));
const t1 = setTimeout(() => {
  console.log("i");
  clearTimeout(t1);
  clearImmediate(i1);
  clearImmediate(i2);
  process.nextTick(() => {
    process.nextTick(() => {
      console.log("j");
      clearInterval(t1);
    });
    setImmediate(() => {
      clearImmediate(i1);
      clearTimeout(t1);
    });
  });
  Promise.resolve(1);
}, 5);
process.nextTick(async () => {
  console.log("k");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("l", i));
  for await (const v3 of (function* () {
    const v4 = yield 1;
    console.log(`m ${v4}`);
    yield Promise.resolve();
    console.log(`n ${v4}`);
  })()) {
    console.log(`o ${v3}`);
  }
  console.log("p");
});
setImmediate(() => {
  console.log("q");
  clearImmediate(i1);
  t1.unref();
  clearImmediate(i1);
});
