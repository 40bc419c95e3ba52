/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [h, b 1, i 1, b 2, k undefined false, j 1, l undefined false, c, d, f, g, e 1]
  - [h, b 1, i 1, b 2, k undefined false, j 1, l undefined false, c, d, f, e 1, g]
---*/
const timers = require("timers/promises");
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  queueMicrotask(async () => {});
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("b", i));
setImmediate(() => {
  console.log("c");
  (async () => {
    console.log("d");
    const v1 = await timers.setTimeout(3, 1);
    console.log(`e ${v1}`);
  })();
});
setImmediate(() => {
  console.log("f");
  const i1 = setImmediate(() => {
    console.log("g");
    clearImmediate(i1);
    clearImmediate(i1);
  });
});
const ag1 = (async function* () {
  console.log("h");
  const v2 = yield undefined;
  console.log(`i ${v2}`);
  const v3 = yield undefined;
  console.log(`j ${v3}`);
})();
ag1.next(1).then((step1) => {
  console.log(`k ${step1.value}`, step1.done);
  return 3;
});
ag1.next(1).then((step2) => {
  console.log(`l ${step2.value}`, step2.done);
  return undefined;
});
ag1.next(1).then(() => Promise.all([undefined]));
