/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [x, aa, b, g, y 1, c, h, j, z 1, a 1, a 2, a 3, e 1, i 1, d 1, f 1]
  - [x, aa, b, g, y 1, c, h, j, z 1, a 1, a 2, e 1, i 1, d 1, f 1, a 3]
  - [x, aa, b, g, y 1, c, h, j, z 1, a 1, e 1, i 1, d 1, f 1, a 2, a 3]
  - [x, aa, b, g, y 1, c, h, j, z 1, e 1, i 1, d 1, f 1, a 1, a 2, a 3]
---*/
const timers = require("timers/promises");
setImmediate(function turn(i = 1) {
  console.log("a", i);
  if (i < 3) setImmediate(turn, i + 1);
});
const p1 = timers.setTimeout(0, 1);
queueMicrotask(() => {
  console.log("b");
  queueMicrotask(() => {
    console.log("c");
    p1.then((v1) => console.log(`d ${v1}`));
  });
});
p1.then((v2) => {
  console.log(`e ${v2}`);
  Object.assign(Promise.resolve(1), { constructor: Object }).then((v3) => console.log(`f ${v3}`));
  return v2;
});
queueMicrotask(() => {
  console.log("g");
  queueMicrotask(() => {
    console.log("h");
    process.nextTick(() => {});
  });
  p1.then((v4) => console.log(`i ${v4}`));
  queueMicrotask(() => console.log("j"));
});
process.once("rejectionHandled", () => {
  process.nextTick(() => console.log("k"));
  queueMicrotask(() => {
    console.log("l");
    p1.then((v5) => console.log(`m ${v5}`));
  });
  process.nextTick(() => console.log("n"));
});
const i1 = setImmediate(() => {
  console.log("o");
  clearImmediate(i1);
  queueMicrotask(() => console.log("p"));
  process.nextTick(() => console.log("q"));
});
const ac1 = new AbortController();
queueMicrotask(() => ac1.abort());
ac1.abort();
ac1.signal.addEventListener("abort", () => {
  console.log("r");
  const ag1 = (async function* () {
    console.log("s");
    const v6 = yield { then: (resolve1) => process.nextTick(() => resolve1(undefined)) };
    console.log(`t ${v6}`);
    yield 2;
    console.log(`u ${v6}`);
  })();
  ag1.next(1).then((step1) => console.log(`v ${step1.value}`, step1.done));
  ag1.next(1).then((step2) => console.log(`w ${step2.value}`, step2.done));
});
Object.assign(Promise.resolve(1), {
  then(...handlers) {
    console.log("x");
    return Promise.prototype.then.apply(this, handlers);
  },
}).then((v7) => {
  console.log(`y ${v7}`);
  clearImmediate(i1);
  process.nextTick(() => console.log(`z ${v7}`), 1);
});
process.nextTick(() => console.log("aa"));
