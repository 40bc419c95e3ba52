/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [g, a 1, c, h undefined, a 2, d 1, l undefined false, d 2, m 1, o undefined false, d 3, m
      2, d 4, r, n, p, s, i undefined, w undefined true, x undefined true, j, e, f, b undefined,
    q undefined, k undefined]
  - [g, a 1, c, h undefined, a 2, d 1, l undefined false, d 2, m 1, o undefined false, d 3, m
      2, d 4, r, n, p, s, i undefined, w undefined true, x undefined true, j, b undefined, q undefined,
    k undefined, e, f]
---*/
queueMicrotask(function step(i = 1) {
  console.log("a", i);
  if (i < 2) queueMicrotask(() => step(i + 1));
});
const p1 = new Promise((resolve1) => setTimeout(resolve1, 0)).then((v1) => console.log(`b ${v1}`));
queueMicrotask(() => {
  console.log("c");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("d", i));
});
setImmediate(() => {
  console.log("e");
  process.nextTick(() => console.log("f"));
});
const ag1 = (async function* () {
  console.log("g");
  const v2 = yield undefined;
  console.log(`h ${v2}`);
  yield undefined;
  console.log(`i ${v2}`);
  process.nextTick(() => {
    console.log("j");
    p1.then((v3) => console.log(`k ${v3}`));
  });
})();
ag1.next().then((step1) => {
  console.log(`l ${step1.value}`, step1.done);
  queueMicrotask(function step(i = 1) {
    console.log("m", i);
    if (i < 2) queueMicrotask(() => step(i + 1));
  });
  process.nextTick(() => console.log("n"));
});
ag1.next().then((step2) => {
  console.log(`o ${step2.value}`, step2.done);
  process.nextTick(() => {
    console.log("p");
    p1.then((v4) => console.log(`q ${v4}`));
  });
});
Promise.resolve(undefined);
process.nextTick(() => {
  console.log("r");
  queueMicrotask(() => {
    console.log("s");
    const ag2 = (async function* () {
      console.log("t");
      const v5 = yield new Promise((resolve2) => setTimeout(resolve2, 1));
      console.log(`u ${v5}`);
      yield Promise.resolve();
      console.log(`v ${v5}`);
    })();
    ag1.next().then((step3) => console.log(`w ${step3.value}`, step3.done));
    ag1.next().then((step4) => console.log(`x ${step4.value}`, step4.done));
  });
});
