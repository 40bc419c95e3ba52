/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [n, b, e, q, f, a 1, d 1, g undefined, r 1, s 1, t 1, a 2, r 2, u 1, a 3, r 3, a 4, r 4, c,
    i, j, k, m, l 1, o, p 1]
---*/
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
process.nextTick(() => {
  console.log("b");
  setImmediate(() => clearImmediate(i1));
});
setImmediate(() => {
  console.log("c");
  clearImmediate(i1);
});
const d1 = Promise.withResolvers();
process.nextTick(() => d1.resolve(1));
d1.promise.then((v1) => {
  console.log(`d ${v1}`);
  return v1;
});
process.nextTick(() => {
  console.log("e");
  const p1 = Promise.resolve(undefined);
  process.nextTick(() => console.log("f"));
  p1.then((v2) => {
    console.log(`g ${v2}`);
    return 1;
  });
});
const i1 = setImmediate(() => console.log("h"));
const i2 = setImmediate(() => {
  console.log("i");
  process.nextTick(() => {
    console.log("j");
    process.nextTick(() => {
      console.log("k");
      clearImmediate(i1);
      d1.promise.then((v3) => console.log(`l ${v3}`));
      process.nextTick(() => console.log("m"));
    });
  });
});
setImmediate(() => {
  clearImmediate(i2);
  clearImmediate(i2);
});
const p2 = Promise.resolve(Promise.try(() => {
  console.log("n");
  setImmediate(() => {
    console.log("o");
    Promise.resolve(Object.assign(Promise.resolve(1), { constructor: Object })).then(function (v4) {
      console.log(`p ${v4}`);
    });
  });
  return 1;
}));
process.nextTick(() => {
  console.log("q");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("r", i));
  p2.then((v5) => console.log(`s ${v5}`));
  p2.then((v6) => {
    console.log(`t ${v6}`);
    Promise.resolve(v6).then((v7) => console.log(`u ${v7}`));
  });
});
