/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a 1, c b, a 2, d undefined, e undefined, f, h g, i, j, k, l, m, n, o]
---*/
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
Promise.reject("b").catch((e1) => console.log("c", e1.name || e1)).then((v1) => console.log(`d ${v1}`)).then((v2) => {
  console.log(`e ${v2}`);
  queueMicrotask(() => console.log("f"));
});
setImmediate(() => {
  const p1 = Promise.reject("g").catch((e2) => console.log("h", e2.name || e2));
  p1;
});
setImmediate(() => console.log("i"));
setImmediate(() => {
  console.log("j");
  const ac1 = new AbortController();
  Promise.resolve().then(() => ac1.abort());
  ac1.signal.addEventListener("abort", () => console.log("k"));
  ac1.signal.addEventListener("abort", () => console.log("l"));
  ac1.signal.addEventListener("abort", () => console.log("m"));
});
const d1 = Promise.withResolvers();
setImmediate(() => d1.resolve(1));
setImmediate(() => {
  console.log("n");
  queueMicrotask(() => console.log("o"));
});
