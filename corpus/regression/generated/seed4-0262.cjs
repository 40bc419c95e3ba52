/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, l, u 1, o 3 false, u 2, s q, t undefined true, u 3, p, a, b 1, b 2, b 3, d, f undefined,
    g undefined, j 1, k undefined true, c, d, f undefined, g undefined, h 1, e, h 1, e]
  - [i, l, u 1, o 3 false, u 2, s q, t undefined true, u 3, p, a, b 1, b 2, b 3, d, f undefined,
    g undefined, j 1, k undefined true, c, d, f undefined, g undefined, h 1, e, e, h 1]
---*/
const timers = require("timers/promises");
let n1 = 0;
setTimeout(() => {
  console.log("a");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("b", i));
  setTimeout(() => console.log("c"), 1);
}, 1);
const t1 = setTimeout(() => {
  console.log("d");
  if (n1++ < 1) t1.refresh();
  setTimeout(() => console.log("e"), 2);
  Promise.resolve(undefined).then((v1) => console.log(`f ${v1}`)).then(function (v2) {
    console.log(`g ${v2}`);
  });
  timers.setTimeout(1, 1).then((v3) => console.log(`h ${v3}`));
}, 0);
const ag1 = (async function* () {
  console.log("i");
  const v4 = yield new Promise((resolve1) => setTimeout(resolve1, 1));
  console.log(`j ${v4}`);
})();
ag1.next();
ag1.next(1).then((step1) => console.log(`k ${step1.value}`, step1.done));
const ag2 = (async function* () {
  console.log("l");
  const v5 = yield 3;
  console.log(`m ${v5}`);
  yield 3;
  console.log(`n ${v5}`);
})();
ag2.next(1).then((step2) => {
  console.log(`o ${step2.value}`, step2.done);
  process.nextTick(() => console.log("p"));
});
ag2.return(Promise.reject("q")).then((step3) => console.log(`r ${step3.value}`, step3.done), (e1) => console.log("s", e1.name || e1));
ag2.next().then((step4) => {
  console.log(`t ${step4.value}`, step4.done);
  return 3;
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("u", i));
