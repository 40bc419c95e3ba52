/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, j, a 1, o, p, q, g undefined, a 2, l 2, a 3, m undefined, t 1 false, u, a 4, n undefined,
    v 1, w, aa undefined false, ab 3 false, b, c, c, c, e, e, e, f, f, f, d 1, d 1, d 1, d 2,
    d 2, d 2, d 3, d 3, d 3, d 4, d 4, d 4, d 5, d 5, d 5, d 6, d 6, d 6, h]
---*/
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
setImmediate(() => {
  console.log("b");
  f1();
  function f1() {
    console.log("c");
    for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("d", i));
    process.nextTick(() => {
      console.log("e");
      process.nextTick(() => console.log("f"));
    });
  }
  f1();
  f1();
});
process.nextTick(() => {
  const p1 = Promise.resolve(undefined);
  p1.then((v1) => console.log(`g ${v1}`));
});
setImmediate(() => console.log("h"));
process.nextTick(() => {
  console.log("i");
  process.nextTick(() => {
    console.log("j");
    process.once("uncaughtException", (e1) => console.log("k", e1.name || e1));
  });
});
Promise.all([2]).then((v2) => console.log(`l ${v2}`)).then((v3) => console.log(`m ${v3}`)).then((v4) => {
  console.log(`n ${v4}`);
  return 1;
});
queueMicrotask(() => {
  console.log("o");
  console.log("p");
  const ag1 = (async function* () {
    console.log("q");
    const v5 = yield 1;
    console.log(`r ${v5}`);
    setImmediate(() => console.log("s"));
  })();
  ag1.next().then((step1) => {
    console.log(`t ${step1.value}`, step1.done);
    Promise.all([undefined, undefined, 3]);
    const ag2 = (async function* () {
      console.log("u");
      const v6 = yield Promise.resolve();
      console.log(`v ${v6}`);
      const v8 = yield* (async function* () {
        console.log("w");
        yield* [3, undefined];
        console.log(`x ${v6}`);
        const v7 = yield Promise.resolve();
        console.log(`y ${v7}`);
      })();
      console.log(`z ${v8}`);
    })();
    ag2.next().then((step2) => console.log(`aa ${step2.value}`, step2.done));
    ag2.next(1).then(function (step3) {
      console.log(`ab ${step3.value}`, step3.done);
    });
    ag2.next(1).then(() => {});
  });
});
