/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [c, q, r, s 1, w, x, y 1, s 2, t undefined, y 2, s 3, y 3, s 4, a AggregateError, u undefined,
    v undefined, m, n, o, p undefined]
  - [c, q, r, s 1, w, x, y 1, s 2, t undefined, y 2, s 3, y 3, s 4, a AggregateError, m, u undefined,
    v undefined, n, o, p undefined]
---*/
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  Promise.resolve();
});
const t1 = setTimeout(() => {
  console.log("b");
  clearTimeout(t1);
}, 1);
clearTimeout(t1);
(async () => {
  console.log("c");
  const v1 = await Promise.any([]);
  console.log(`d ${v1}`);
  return await Promise.reject("e").catch((e2) => {
    console.log("f", e2.name || e2);
    (async () => {
      for (let i = 1; i <= 6; i++) console.log("g", await i);
    })();
    Promise.reject("h");
  });
})();
const t2 = setTimeout((v2) => {
  console.log(`i ${v2}`);
  (async () => await 3)();
  Promise.reject("j");
  const d1 = Promise.withResolvers();
  setTimeout(() => d1.resolve(1));
  d1.reject("k");
  d1.promise.then((v3) => console.log(`l ${v3}`));
}, 5, 1);
setTimeout(() => {
  console.log("m");
  clearInterval(t2);
  setTimeout(() => {
    console.log("n");
    setTimeout(async () => {
      console.log("o");
      const v4 = await await Promise.resolve();
      console.log(`p ${v4}`);
    }, 2);
  }, 10);
}, 2);
(async () => {
  console.log("q");
  return await Promise.resolve();
})();
clearTimeout(t2);
(async () => {
  console.log("r");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("s", i));
  const v5 = await await Promise.resolve();
  console.log(`t ${v5}`);
  await new Promise((resolve1) => setTimeout(resolve1, 0));
  console.log(`u ${v5}`);
})().then((v6) => console.log(`v ${v6}`));
const ac1 = new AbortController();
Promise.resolve().then(() => ac1.abort());
ac1.signal.addEventListener("abort", () => console.log("w"));
ac1.signal.addEventListener("abort", () => {});
ac1.signal.addEventListener("abort", () => console.log("x"));
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("y", i));
