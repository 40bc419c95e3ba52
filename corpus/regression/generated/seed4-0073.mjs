/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [f Error, l k, v 1, q 2, v 2, v 3, v 4, v 5, v 6, g, h 0, h 1, j, j, i 1, i 1, i 2, i 2, i
      3, i 3, i 4, i 4, i 5, i 5, i 6, i 6, i 7, i 7, i 8, i 8, r, s 2, t undefined, u undefined]
  - [f Error, l k, v 1, q 2, v 2, v 3, v 4, v 5, v 6, r, s 2, t undefined, u undefined, g, h 0,
    h 1, j, j, i 1, i 1, i 2, i 2, i 3, i 3, i 4, i 4, i 5, i 5, i 6, i 6, i 7, i 7, i 8, i 8]
---*/
const i1 = setImmediate(() => console.log("a"));
clearImmediate(i1);
Promise.reject(new Error("b")).then(async (v1) => {
  console.log(`c ${v1}`);
  Promise.resolve().then(() => k1).catch(function () {});
  await 3;
  const k1 = 1;
  console.log("d");
  const v2 = await Promise.resolve();
  console.log(`e ${v2}`);
}, (e1) => console.log("f", e1.name || e1));
const i2 = setImmediate(() => {
  console.log("g");
  for (var v3 = 0; v3 < 2; v3++) {
    console.log(`h ${v3}`);
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("i", i));
    process.nextTick(() => console.log("j"));
  }
  clearImmediate(i2);
}).unref();
const p1 = Promise.reject("k").catch((e2) => {
  console.log("l", e2.name || e2);
  return 2;
});
Promise.reject("m").then(async (v4) => {
  console.log(`n ${v4}`);
  const v5 = await 2;
  console.log(`o ${v5}`);
  const v6 = await 2;
  console.log(`p ${v6}`);
}, () => {
  p1.then((v7) => {
    console.log(`q ${v7}`);
    return v7;
  });
});
const t1 = setTimeout(() => {
  console.log("r");
  clearInterval(t1);
  clearTimeout(t1);
  p1.then(async (v8) => {
    console.log(`s ${v8}`);
    const v9 = await Promise.resolve();
    console.log(`t ${v9}`);
    const v10 = await await Promise.resolve();
    console.log(`u ${v10}`);
  });
}, 2);
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("v", i));
