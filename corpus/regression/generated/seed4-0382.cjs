/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [v, w, 's ', 'x ', 'k ', t, a, b undefined, f undefined false, i u, l, m, n 1, o 1, n 2, p
      2 false, q undefined true, r undefined true, l, m, n 1, o 1, n 2, p 2 false, q undefined
      true, r undefined true, l, m, n 1, o 1, n 2, p 2 false, q undefined true, r undefined true,
    j 0]
  - [v, w, 's ', 'x ', 'k ', l, m, n 1, o 1, n 2, p 2 false, q undefined true, r undefined true,
    t, a, b undefined, f undefined false, i u, l, m, n 1, o 1, n 2, p 2 false, q undefined true,
    r undefined true, l, m, n 1, o 1, n 2, p 2 false, q undefined true, r undefined true, j 0]
  - [v, w, 's ', 'x ', 'k ', l, m, n 1, o 1, n 2, p 2 false, q undefined true, r undefined true,
    l, m, n 1, o 1, n 2, p 2 false, q undefined true, r undefined true, t, a, b undefined, f undefined
      false, i u, l, m, n 1, o 1, n 2, p 2 false, q undefined true, r undefined true, j 0]
  - [v, w, 's ', 'x ', 'k ', l, m, n 1, o 1, n 2, p 2 false, q undefined true, r undefined true,
    l, m, n 1, o 1, n 2, p 2 false, q undefined true, r undefined true, l, m, n 1, o 1, n 2, p
      2 false, q undefined true, r undefined true, t, a, b undefined, f undefined false, i u,
    j 0]
---*/
const fs = require("fs");
let n1 = 0, n2 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  const ag1 = (async function* () {
    console.log("a");
    const v2 = yield* (async function* () {
      const v1 = yield Promise.resolve();
      console.log(`b ${v1}`);
      yield undefined;
      console.log(`c ${v1}`);
    })();
    console.log(`d ${v2}`);
    yield undefined;
    console.log(`e ${v2}`);
  })();
  ag1.next(1).then((step1) => console.log(`f ${step1.value}`, step1.done));
  ag1.next();
  ag1.throw("g").then(async (step2) => console.log(`h ${step2.value}`, step2.done), () => console.log("i", e1.name || e1));
});
const p1 = Promise.all([Promise.resolve()]);
process.once("beforeExit", (v3) => {
  console.log(`j ${v3}`);
  setImmediate(async () => {});
});
p1;
const p2 = p1;
Promise.all([Promise.allSettled([])]).then((v4) => console.log(`k ${v4}`));
const t1 = setInterval(() => {
  if (++n2 >= 3) clearInterval(t1);
  console.log("l");
  const ag2 = (async function* () {
    console.log("m");
    for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("n", i));
    const v5 = yield 2;
    console.log(`o ${v5}`);
  })();
  ag2.next(1).then((step3) => console.log(`p ${step3.value}`, step3.done));
  ag2.next(1).then((step4) => console.log(`q ${step4.value}`, step4.done));
  ag2.next().then((step5) => console.log(`r ${step5.value}`, step5.done));
}, 0);
p2.then((v6) => {
  console.log(`s ${v6}`);
  return v6;
});
fs.readFile(__filename, () => {
  console.log("t");
  throw "u";
});
try {
  console.log("v");
} finally {
  console.log("w");
  p1.then((v7) => console.log(`x ${v7}`));
}
