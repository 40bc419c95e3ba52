/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [o, p, h g, n, l undefined, m, a 1, a 2, a 3, i 1, k undefined, q undefined, j]
  - [o, p, h g, n, l undefined, m, a 1, a 2, i 1, k undefined, q undefined, a 3, j]
  - [o, p, h g, n, l undefined, m, a 1, i 1, k undefined, q undefined, a 2, j, a 3]
  - [o, p, h g, n, l undefined, m, i 1, k undefined, q undefined, a 1, j, a 2, a 3]
---*/
const timers = require("timers/promises");
setImmediate(function turn(i = 1) {
  console.log("a", i);
  if (i < 3) setImmediate(turn, i + 1);
});
const i1 = setImmediate(() => {
  console.log("b");
  process.nextTick((v1) => {
    console.log(`c ${v1}`);
    clearImmediate(i1);
    const ag1 = (async function* () {
      yield v1;
      console.log(`d ${v1}`);
    })();
    ag1.next().then((step1) => console.log(`e ${step1.value}`, step1.done));
    ag1.next(1).then((step2) => console.log(`f ${step2.value}`, step2.done));
  }, 1);
});
const p1 = Promise.resolve(Promise.race([Promise.reject("g").catch((e1) => console.log("h", e1.name || e1))]));
const p2 = timers.setTimeout(3, 1).then((v2) => {
  console.log(`i ${v2}`);
  queueMicrotask(async () => {});
  setImmediate(() => console.log("j"));
}).then((v3) => console.log(`k ${v3}`));
p1.then((v4) => {
  console.log(`l ${v4}`);
  process.nextTick(() => console.log("m"));
});
process.nextTick(() => {
  process.nextTick(() => {
    clearImmediate(i1);
    clearImmediate(i1);
    clearImmediate(i1);
    queueMicrotask(() => console.log("n"));
  });
}, 1);
process.nextTick(() => {
  console.log("o");
  clearImmediate(i1);
  process.nextTick(() => console.log("p"));
  clearImmediate(i1);
  p2.then((v5) => console.log(`q ${v5}`));
});
