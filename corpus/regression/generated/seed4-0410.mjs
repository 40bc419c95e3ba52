/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [j, k, a 1, l 1, a 2, l 2, a 3, l 3, a 4, a 5, a 6, q, b, u, v, w 2, x, y 1, y 2, y 3, y 4,
    y 5, y 6, c 1, o undefined, m undefined, o undefined, n undefined, p]
  - [j, k, a 1, l 1, a 2, l 2, a 3, l 3, a 4, a 5, a 6, q, b, u, v, w 2, x, y 1, y 2, y 3, y 4,
    y 5, y 6, o undefined, m undefined, o undefined, n undefined, p, c 1]
  - [j, k, a 1, l 1, a 2, l 2, a 3, l 3, a 4, a 5, a 6, q, o undefined, m undefined, o undefined,
    n undefined, p, b, u, v, w 2, x, y 1, y 2, y 3, y 4, y 5, y 6, c 1]
---*/
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
setImmediate(() => {
  console.log("b");
  setImmediate((v1) => {
    console.log(`c ${v1}`);
    process.nextTick(() => {});
  }, 1);
});
const t1 = setTimeout(() => {
  console.log("d");
  clearTimeout(t1);
  const ag1 = (async function* () {
    console.log("e");
    const v2 = yield { then: (resolve1) => resolve1(2) };
    console.log(`f ${v2}`);
    const v3 = yield 2;
    console.log(`g ${v3}`);
  })();
  ag1.next();
  ag1.throw("h").then((step1) => console.log(`i ${step1.value}`, step1.done), async () => {});
}, 0);
(async () => {
  console.log("j");
  for await (const v4 of (async function* () {
    console.log("k");
    for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("l", i));
    const v5 = yield new Promise((resolve2) => setTimeout(resolve2, 1));
    console.log(`m ${v5}`);
    const v6 = yield Promise.resolve();
    console.log(`n ${v6}`);
  })()) {
    console.log(`o ${v4}`);
  }
  console.log("p");
  setImmediate(() => {});
})();
process.nextTick(() => console.log("q"));
const i1 = setImmediate(function () {
  console.log("r");
  process.once("beforeExit", async (v7) => {
    console.log(`s ${v7}`);
    const v8 = await new Promise((resolve3) => setTimeout(resolve3, 1));
    console.log(`t ${v8}`);
  });
  clearTimeout(t1);
});
clearImmediate(i1);
clearTimeout(t1);
setImmediate(() => {
  console.log("u");
  (async () => {
    console.log("v");
    const v9 = await 2;
    console.log(`w ${v9}`);
    clearTimeout(t1);
    queueMicrotask(() => {
      console.log("x");
      for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("y", i));
      clearTimeout(t1);
    });
  })();
});
