/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [t, l j, m undefined true, o undefined true, n 1, p undefined, v undefined false, n 2, q undefined,
    w undefined, a, r 1, s, b, c 1, d undefined]
---*/
let n1 = 0, n2 = 0;
const t1 = setInterval(() => {
  if (++n1 >= 2) clearInterval(t1);
  console.log("a");
  const t2 = setInterval(() => {
    if (++n2 >= 3) clearInterval(t2);
    console.log("b");
    process.nextTick((v1) => console.log(`c ${v1}`), 1);
    Promise.resolve().then((v2) => console.log(`d ${v2}`));
    clearInterval(t2);
  }, 0.5);
}, 1);
const ag1 = (async function* () {
  const v3 = yield 2;
  console.log(`e ${v3}`);
  await 3;
  console.log(`f ${v3}`);
  console.log("g");
  const ac1 = new AbortController();
  setTimeout(() => ac1.abort());
  ac1.signal.addEventListener("abort", () => console.log("h"));
  ac1.signal.addEventListener("abort", () => console.log("i"));
})();
ag1.throw("j").then((step1) => {
  console.log(`k ${step1.value}`, step1.done);
  clearTimeout(t1);
}, (e1) => console.log("l", e1.name || e1));
ag1.next(1).then((step2) => {
  console.log(`m ${step2.value}`, step2.done);
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("n", i));
  return new Promise((resolve1) => setTimeout(resolve1, undefined));
});
ag1.next().then((step3) => {
  console.log(`o ${step3.value}`, step3.done);
  Promise.resolve().then((v4) => console.log(`p ${v4}`)).then((v5) => console.log(`q ${v5}`));
});
setTimeout((v6) => {
  console.log(`r ${v6}`);
  clearTimeout(t1);
  process.nextTick(() => {
    console.log("s");
    ag1.return();
  });
}, 1, 1);
(async function* () {
  console.log("t");
  const v7 = yield Promise.resolve();
  console.log(`u ${v7}`);
})().next().then((step4) => console.log(`v ${step4.value}`, step4.done)).then((v8) => console.log(`w ${v8}`));
