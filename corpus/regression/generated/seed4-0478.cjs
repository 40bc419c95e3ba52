/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c, d undefined, h, i, n 1, n 2, n 3, m, e 1, f 1, g, 'k ,1,1 false', l, l]
  - [c, d undefined, h, i, n 1, n 2, n 3, f 1, g, 'k ,1,1 false', m, e 1, l, l]
---*/
const timers = require("timers/promises");
let n1 = 0;
process.once("uncaughtException", (e1) => {
  console.log("a", e1.name || e1);
  timers.setTimeout(3, 1).then(function (v1) {
    console.log(`b ${v1}`);
  });
});
Promise.all((function* () {
  console.log("c");
  const v2 = yield { then: (resolve1) => setImmediate(() => resolve1(1)) };
  console.log(`d ${v2}`);
})()).then((v3) => {
  console.log(`e ${v3}`);
  return v3;
});
const p1 = Promise.all([timers.setTimeout(0, 1).then(async (v4) => console.log(`f ${v4}`)).finally(() => console.log("g")), 1, 1]);
process.nextTick(() => {
  console.log("h");
  const p2 = (async function* () {
    console.log("i");
    const v5 = yield p1;
    console.log(`j ${v5}`);
  })().next().then((step1) => {
    console.log(`k ${step1.value}`, step1.done);
    return 2;
  });
  p2.then(function () {
    const t1 = setInterval(() => {
      if (++n1 >= 2) clearInterval(t1);
      console.log("l");
    }, 1);
  });
  setImmediate(() => console.log("m"));
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("n", i));
