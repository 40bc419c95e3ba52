/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m, c, d 1, aa 1, e 1, y 3 true, aa 2, e 2, aa 3, g undefined false, aa 4, r AbortError, s
      undefined, l, a, p undefined false, w 3 true, b, i 1, j, k]
  - [m, c, d 1, aa 1, e 1, y 3 true, aa 2, e 2, aa 3, g undefined false, aa 4, r AbortError, s
      undefined, l, a, p undefined false, w 3 true, i 1, b, j, k]
  - [m, c, d 1, aa 1, e 1, y 3 true, aa 2, e 2, aa 3, g undefined false, aa 4, r AbortError, s
      undefined, a, p undefined false, w 3 true, l, b, i 1, j, k]
  - [m, c, d 1, aa 1, e 1, y 3 true, aa 2, e 2, aa 3, g undefined false, aa 4, r AbortError, s
      undefined, a, l, b, p undefined false, w 3 true, i 1, j, k]
  - [m, c, d 1, aa 1, e 1, y 3 true, aa 2, e 2, aa 3, g undefined false, aa 4, r AbortError, s
      undefined, a, p undefined false, w 3 true, i 1, l, b, j, k]
---*/
const timers = require("timers/promises");
const t1 = setTimeout(() => {
  console.log("a");
  const i1 = setImmediate(() => console.log("b"));
  i1.unref();
}, 1);
process.nextTick(() => {
  console.log("c");
  process.nextTick((v1) => console.log(`d ${v1}`), 1);
  const ag1 = (async function* () {
    for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("e", i));
    const v2 = yield await Promise.resolve();
    console.log(`f ${v2}`);
  })();
  ag1.next(1).then((step1) => console.log(`g ${step1.value}`, step1.done));
});
process.once("unhandledRejection", (reason, promise) => promise.catch((e1) => console.log("h", e1.name || e1)));
process.nextTick(() => {
  setTimeout((v3) => {
    console.log(`i ${v3}`);
    const k1 = performance.now() + 5.5;
    while (performance.now() < k1) {}
    setImmediate(() => {
      console.log("j");
      setTimeout(() => console.log("k"), 2);
    });
  }, 2, 1);
  setImmediate(() => console.log("l"));
});
t1.refresh();
const ag2 = (async function* () {
  console.log("m");
  const v4 = yield new Promise((resolve1) => setTimeout(resolve1, 1));
  console.log(`n ${v4}`);
  yield 2;
  console.log(`o ${v4}`);
})();
ag2.next(1).then((step2) => console.log(`p ${step2.value}`, step2.done));
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => {
  process.nextTick(() => console.log("q"));
}, (e2) => {
  console.log("r", e2.name || e2);
  Promise.resolve().then((v5) => console.log(`s ${v5}`));
});
const p1 = Promise.resolve(Promise.resolve());
const ag3 = (async function* () {
  console.log("t");
  const v6 = yield p1;
  console.log(`u ${v6}`);
  yield 1;
  console.log(`v ${v6}`);
})();
ag2.return(3).then((step3) => console.log(`w ${step3.value}`, step3.done), (e3) => console.log("x", e3.name || e3));
ag3.return(3).then((step4) => console.log(`y ${step4.value}`, step4.done), (e4) => console.log("z", e4.name || e4));
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("aa", i));
