/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [f, j, a 1, k undefined, p o, a 2, i 3 false, m undefined false, n undefined, q undefined,
    b 1, c 1, d 1, e 1, r]
  - [f, j, a 1, k undefined, p o, a 2, i 3 false, m undefined false, n undefined, q undefined,
    r, b 1, c 1, d 1, e 1]
---*/
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
const k1 = new MessageChannel();
k1.port1.once("message", (v1) => {
  console.log(`b ${v1}`);
  const p1 = Promise.resolve(v1).then(() => console.log(`c ${v1}`));
  p1.then(() => {
    console.log(`d ${v1}`);
    p1.then(() => console.log(`e ${v1}`));
  });
});
k1.port2.postMessage(1);
(async function* () {
  console.log("f");
  const v2 = yield 3;
  console.log(`g ${v2}`);
  yield Promise.resolve();
  console.log(`h ${v2}`);
})().next().then((step1) => console.log(`i ${step1.value}`, step1.done));
const ag1 = (async function* () {
  console.log("j");
  const v3 = yield Promise.resolve();
  console.log(`k ${v3}`);
  const v4 = yield await Promise.resolve();
  console.log(`l ${v4}`);
})();
ag1.next(1).then((step2) => {
  console.log(`m ${step2.value}`, step2.done);
  Promise.resolve().then((v5) => console.log(`n ${v5}`));
});
Promise.reject("o").catch((e1) => console.log("p", e1.name || e1)).then(1).then((v6) => console.log(`q ${v6}`));
ag1.next().then(() => {
  const t1 = setInterval(() => {
    if (++n1 >= 1) clearInterval(t1);
    console.log("r");
    ag1.return();
    process.once("rejectionHandled", () => console.log("s"));
  }, 10);
});
