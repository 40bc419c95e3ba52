/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [n, q, b, c undefined, d, h, e 2, e 1, f, g undefined, a, o, r, s, t, v, u 1, u 2, z w, u
      3, u 4, u 5, u 6, u 7, u 8]
  - [n, q, b, c undefined, d, h, e 2, e 1, f, g undefined, o, r, s, t, v, u 1, u 2, z w, u 3,
    u 4, u 5, u 6, u 7, u 8, a]
  - [n, q, b, c undefined, d, h, e 2, e 1, f, g undefined, o, a, r, s, t, v, u 1, u 2, z w, u
      3, u 4, u 5, u 6, u 7, u 8]
---*/
const i1 = setImmediate(() => console.log("a"));
process.nextTick(() => {
  console.log("b");
  i1.ref();
  i1.unref();
  i1.unref();
  console.log("c", typeof this);
  (async () => {
    console.log("d");
    for await (const v1 of [2, 1]) {
      console.log(`e ${v1}`);
    }
    console.log("f");
  })().then((v2) => console.log(`g ${v2}`));
});
process.nextTick(() => {
  console.log("h");
  i1.unref();
  i1.unref();
});
Promise.resolve().then(() => k1).catch(async (e1) => {
  console.log("i", e1.name || e1);
  for await (const v3 of [undefined, 1, 2]) {
    console.log(`j ${v3}`);
  }
  console.log("k");
  Promise.resolve().then(() => k2).catch(async () => console.log("l", e1.name || e1));
  await 2;
  var k2 = 1;
  console.log("m");
});
await 1;
var k1 = 1;
console.log("n");
setTimeout(() => console.log("o"), 1);
Promise.resolve().then(() => k3).catch((e2) => {
  console.log("p", e2.name || e2);
  i1.ref();
  return { then: (resolve1) => process.nextTick(() => resolve1(3)) };
});
await await (async () => {
  console.log("q");
  return await await new Promise((resolve2) => setTimeout(resolve2, 1));
})().finally(async () => console.log("r"));
var k3 = 1;
console.log("s");
new Promise((resolve3) => process.nextTick(() => resolve3(undefined)));
process.nextTick(() => {
  console.log("t");
  (async () => {
    for (let i = 1; i <= 8; i++) console.log("u", await i);
  })();
  new Promise((resolve4, reject1) => {
    console.log("v");
    process.nextTick(() => reject1("w"));
  }).then((v4) => console.log(`x ${v4}`)).then((v5) => console.log(`y ${v5}`), (e3) => console.log("z", e3.name || e3));
});
