/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [f, a 1, a 2, b 2, j 1 true, a 3, d, e undefined, m undefined, n 1, n 2, o, o, o, c 0]
  - [f, a 1, a 2, b 2, j 1 true, a 3, m undefined, n 1, n 2, d, e undefined, o, o, o, c 0]
---*/
let n1 = 0;
queueMicrotask(function step(i = 1) {
  console.log("a", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
const p1 = Promise.resolve(2).then().then((v1) => {
  console.log(`b ${v1}`);
  process.once("beforeExit", (v2) => Promise.resolve().then(() => console.log(`c ${v2}`)));
});
setImmediate(() => {
  console.log("d");
  p1.then((v3) => console.log(`e ${v3}`));
});
process.nextTick(() => {
  console.log("f");
  const ag1 = (async function* () {
    console.log("g");
    const v4 = yield Promise.resolve();
    console.log(`h ${v4}`);
    const v5 = yield* [1];
    console.log(`i ${v5}`);
  })();
  ag1.return(1).then((step1) => console.log(`j ${step1.value}`, step1.done), (e1) => {
    console.log("k", e1.name || e1);
    queueMicrotask(() => console.log("l"));
  });
});
new Promise((resolve1) => setTimeout(resolve1, 1)).then((v6) => {
  console.log(`m ${v6}`);
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("n", i));
  const t1 = setInterval(() => {
    if (++n1 >= 3) clearInterval(t1);
    setTimeout(() => console.log("o"), 1);
  }, 0);
}, (e2) => {
  console.log("p", e2.name || e2);
  return 2;
});
