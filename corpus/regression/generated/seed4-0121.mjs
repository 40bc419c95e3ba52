/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a 1, g e, a 2, h TypeError, t s, a 3, a 4, k undefined, l undefined, w u, x 3, b, c, d 3,
    i undefined, j undefined]
  - [a 1, g e, a 2, h TypeError, t s, a 3, a 4, k undefined, l undefined, w u, x 3, b, i undefined,
    j undefined, c, d 3]
  - [a 1, g e, a 2, h TypeError, t s, a 3, a 4, k undefined, l undefined, w u, x 3, i undefined,
    j undefined, b, c, d 3]
---*/
class Sub extends Promise {}
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
setImmediate(() => {
  console.log("b");
  setImmediate(async () => {
    console.log("c");
    const v1 = await 3;
    console.log(`d ${v1}`);
  });
});
Promise.reject("e").then((v2) => console.log(`f ${v2}`), (e1) => console.log("g", e1.name || e1)).then(() => {});
const k1 = Promise.resolve().then(() => k1);
k1.catch(async (e2) => {
  console.log("h", e2.name || e2);
  const v4 = await { then: (resolve1) => resolve1(new Promise((resolve2) => setTimeout(resolve2, 0)).then((v3) => console.log(`i ${v3}`))) };
  console.log(`j ${v4}`);
});
const p1 = Promise.resolve().then(async () => {}).then((v5) => console.log(`k ${v5}`)).then((v6) => {
  console.log(`l ${v6}`);
  return 3;
});
Sub.resolve(1).catch((e3) => {
  console.log("m", e3.name || e3);
  const ag1 = (async function* () {
    console.log("n");
    const v7 = yield* [2];
    console.log(`o ${v7}`);
    yield Promise.resolve();
    console.log(`p ${v7}`);
  })();
  ag1.next().then((step1) => console.log(`q ${step1.value}`, step1.done));
  ag1.next();
  ag1.next().then((step2) => console.log(`r ${step2.value}`, step2.done));
});
Promise.reject("s").then(1).catch(async (e4) => {
  console.log("t", e4.name || e4);
  const v8 = await Promise.reject("u");
  console.log(`v ${v8}`);
}).catch(async (e5) => {
  console.log("w", e5.name || e5);
  return await { then: (resolve3) => resolve3(3) };
});
p1.then(async (v9) => {
  console.log(`x ${v9}`);
  return await { then: (resolve4) => queueMicrotask(() => resolve4(v9)) };
});
