/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, c 0, a 1, i 2, e, a 2, j undefined, f, a 3, k undefined, a 4, s undefined, a 5, a 6, 'o
      1,,3', p]
---*/
const timers = require("timers/promises");
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
process.nextTick(() => {
  console.log("b");
  let x1 = 0;
  console.log("c", x1++);
  if (x1++ > 0) {} else {
    console.log("d");
  }
  Promise.resolve().then(() => (x1 += 1));
  queueMicrotask(() => {
    console.log("e");
    queueMicrotask(() => console.log("f"));
  });
});
const i1 = setImmediate(() => {
  console.log("g");
  clearImmediate(i1);
  Promise.resolve(2).finally(() => {
    console.log("h");
    return Promise.resolve();
  });
  clearImmediate(i1);
});
const p3 = timers.setImmediate(Promise.all([Object.assign(Promise.resolve(1), { constructor: Object }), Promise.resolve(undefined), 3]));
const p2 = Promise.resolve(2).then((v1) => {
  console.log(`i ${v1}`);
  return undefined;
});
clearImmediate(i1);
const p1 = p2.then((v2) => console.log(`j ${v2}`)).then((v3) => console.log(`k ${v3}`), (e1) => console.log("l", e1.name || e1));
p1.catch((e2) => {
  console.log("m", e2.name || e2);
  Promise.resolve().then((v4) => console.log(`n ${v4}`));
});
p3.then((v5) => {
  console.log(`o ${v5}`);
  const ag1 = (async function* () {
    console.log("p");
    const v6 = yield 2;
    console.log(`q ${v6}`);
    yield 1;
    console.log(`r ${v6}`);
  })();
  ag1.next();
});
p1.then((v7) => {
  console.log(`s ${v7}`);
  return v7;
});
clearImmediate(i1);
