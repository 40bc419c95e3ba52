/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, h, b, a 1, c, l, m, a 2, j 2, i undefined, n undefined, a 3, k, r undefined true, d, o,
    p, q, e, f]
---*/
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
process.nextTick(() => console.log("b"));
queueMicrotask(() => {
  console.log("c");
  process.nextTick(() => console.log("d"));
});
setImmediate(() => {
  console.log("e");
  setTimeout(async () => console.log("f"), 3);
});
(async () => {
  console.log("g");
  for await (const v1 of (async function* () {
    console.log("h");
    const v2 = yield 2;
    console.log(`i ${v2}`);
  })()) {
    console.log(`j ${v1}`);
  }
  console.log("k");
})();
queueMicrotask(() => {
  console.log("l");
  const ag1 = (async function* () {
    console.log("m");
    const v3 = yield Promise.resolve();
    console.log(`n ${v3}`);
    process.nextTick(() => {
      console.log("o");
      process.nextTick(() => {
        console.log("p");
        process.nextTick(() => console.log("q"));
      });
    });
  })();
  ag1.next(1).then(() => {});
  ag1.next().then((step1) => {
    console.log(`r ${step1.value}`, step1.done);
    return Promise.race([1]);
  });
});
