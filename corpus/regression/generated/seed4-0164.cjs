/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, e, k, o, b a, f undefined, f undefined, p 1, g, h, g, h, p 2, p 3, c undefined, p 4, p
      5, p 6, d undefined, p 7, l undefined, e, i undefined, j, i undefined, j, p 8, f undefined,
    g, h, m undefined, i undefined, j, q undefined, r undefined, t, s, u undefined, n]
  - [e, e, k, o, b a, f undefined, f undefined, p 1, g, h, g, h, p 2, p 3, c undefined, p 4, p
      5, p 6, d undefined, p 7, l undefined, e, i undefined, j, i undefined, j, p 8, f undefined,
    g, h, m undefined, i undefined, j, q undefined, r undefined, t, s, n, u undefined]
  - [e, e, k, o, b a, f undefined, f undefined, p 1, g, h, g, h, p 2, p 3, c undefined, p 4, p
      5, p 6, d undefined, p 7, l undefined, e, i undefined, j, i undefined, j, p 8, f undefined,
    g, h, m undefined, i undefined, j, q undefined, n, r undefined, t, s, u undefined]
---*/
const timers = require("timers/promises");
const p1 = Promise.reject("a").catch(async (e1) => console.log("b", e1.name || e1)).then(async (v1) => console.log(`c ${v1}`));
const p2 = p1.then((v2) => {
  console.log(`d ${v2}`);
  return undefined;
});
async function f1() {
  console.log("e");
  const v3 = await Promise.resolve();
  console.log(`f ${v3}`);
  queueMicrotask(() => console.log("g"));
  queueMicrotask(() => {
    console.log("h");
    p2.then((v4) => console.log(`i ${v4}`));
    p2.finally(() => console.log("j"));
  });
}
f1();
f1();
const p3 = (async () => {
  console.log("k");
  const v5 = await p2;
  console.log(`l ${v5}`);
  const v6 = await f1();
  console.log(`m ${v6}`);
  setTimeout(() => console.log("n"), 5);
})();
(async () => {
  console.log("o");
  (async () => {
    for (let i = 1; i <= 8; i++) console.log("p", await i);
  })();
  const v7 = await p3;
  console.log(`q ${v7}`);
  const v8 = await await new Promise((resolve1) => setTimeout(resolve1, 1));
  console.log(`r ${v7}`);
  queueMicrotask(() => console.log("s"));
  console.log("t");
  await timers.setImmediate(undefined);
  console.log(`u ${v8}`);
})();
