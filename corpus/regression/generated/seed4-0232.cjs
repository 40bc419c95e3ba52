/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c, a 1, b, d 1, a 2, d 2, h, a 3, d 3, a 4, d 4, a 5, d 5, a 6, d 6, e undefined, f undefined,
    g undefined]
---*/
const timers = require("timers/promises");
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  Promise.resolve();
});
process.nextTick(() => {
  console.log("c");
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("d", i));
  const p1 = timers.scheduler.yield().then((v1) => console.log(`e ${v1}`));
  p1.then((v2) => console.log(`f ${v2}`));
  p1.then((v3) => console.log(`g ${v3}`));
  queueMicrotask(() => queueMicrotask(() => console.log("h")));
});
const ag1 = (async function* () {
  console.log("i");
  const v4 = yield undefined;
  console.log(`j ${v4}`);
  await timers.setTimeout(5, 1);
  console.log(`k ${v4}`);
  return undefined;
})();
ag1.return(Promise.resolve(ag1.return())).then(() => {}, () => {
  Promise.resolve(1);
  setTimeout(() => console.log("l"), 5);
});
