/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, b, c, u 1, u 2, e undefined, d undefined, o TypeError, f, g, j undefined, h undefined,
    i undefined, k, l, m, n]
---*/
process.nextTick(() => console.log("a"));
process.nextTick(async () => {
  console.log("b");
  for await (const v1 of (async function* () {
    console.log("c");
    const v2 = yield Promise.resolve();
    console.log(`d ${v2}`);
  })()) {
    console.log(`e ${v1}`);
  }
  console.log("f");
  for await (const v3 of (async function* () {
    console.log("g");
    const v4 = yield { then: (resolve1) => resolve1(undefined) };
    console.log(`h ${v4}`);
    yield* [];
    console.log(`i ${v4}`);
  })()) {
    console.log(`j ${v3}`);
  }
  console.log("k");
});
const i2 = setImmediate(() => {
  console.log("l");
  process.nextTick(() => {
    console.log("m");
    process.nextTick(() => console.log("n"));
  });
  clearImmediate(i1);
});
process.nextTick(() => {
  const k1 = Promise.resolve().then(() => k1);
  k1.catch((e1) => console.log("o", e1.name || e1));
  process.once("rejectionHandled", () => console.log("p"));
});
const i1 = setImmediate(() => {
  console.log("q");
  process.nextTick(() => {
    process.nextTick(() => {
      console.log("r");
      clearImmediate(i2);
      process.nextTick(() => console.log("s"));
    });
    process.once("unhandledRejection", (e2) => console.log("t", e2.name || e2));
  });
  clearImmediate(i1);
  clearImmediate(i2);
  clearImmediate(i2);
  i2.unref();
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("u", i));
