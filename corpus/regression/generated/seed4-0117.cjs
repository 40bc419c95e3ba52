/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [g undefined, q undefined, t 1, h 1, t 2, i 1, j, m undefined false, r undefined, p
        n, a undefined, s undefined, e d, f undefined, b, c]
    exit_code: 2
---*/
let n1 = 0;
const p1 = new Promise((resolve1) => setTimeout(resolve1, 1));
p1.then((v1) => {
  console.log(`a ${v1}`);
  process.nextTick(() => {
    console.log("b");
    process.exitCode = 2;
    const t1 = setInterval(() => {
      if (++n1 >= 1) clearInterval(t1);
      console.log("c");
    }, 1);
  });
  Promise.reject("d").catch((e1) => console.log("e", e1.name || e1)).then((v2) => console.log(`f ${v2}`));
});
const p2 = Promise.resolve().then(async (v3) => {
  console.log(`g ${v3}`);
  const v4 = await 1;
  console.log(`h ${v4}`);
  const v5 = await 1;
  console.log(`i ${v5}`);
  const ag1 = (async function* () {
    console.log("j");
    const v6 = yield undefined;
    console.log(`k ${v6}`);
    const v7 = yield* [3, 2, undefined];
    console.log(`l ${v7}`);
  })();
  ag1.next(1).then((step1) => {
    console.log(`m ${step1.value}`, step1.done);
    Promise.reject("n").then((v8) => console.log(`o ${v8}`), (e2) => console.log("p", e2.name || e2));
  });
});
Promise.resolve(undefined).then((v9) => console.log(`q ${v9}`));
p2.then((v10) => {
  console.log(`r ${v10}`);
  p1.then((v11) => console.log(`s ${v11}`));
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("t", i));
