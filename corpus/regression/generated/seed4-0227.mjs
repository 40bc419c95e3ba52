/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [i 0, m, m, n, o, a 1, b, a 2, a 3, f 2 true, a 4, g 2 true, a 5, a 6, j undefined, k, l,
    o]
---*/
let n1 = 0, n2 = 0;
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  const ag1 = (async function* () {
    console.log("c");
    const v1 = yield 3;
    console.log(`d ${v1}`);
    queueMicrotask(() => queueMicrotask(() => console.log("e")));
  })();
  ag1.return(2).then((step1) => {
    console.log(`f ${step1.value}`, step1.done);
    ag1.next().then(() => console.log(`g ${step1.value}`, step1.done));
  }, (e1) => console.log("h", e1.name || e1));
});
let x1 = 0;
queueMicrotask(() => (x1 += 1));
console.log("i", x1);
Promise.resolve().then(() => (x1 += 10));
Promise.resolve(new Promise((resolve1) => setTimeout(resolve1, 1))).then((v2) => {
  console.log(`j ${v2}`);
  console.log("k");
  queueMicrotask(() => console.log("l"));
});
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  if (n1++ >= 2) return;
  console.log("m");
});
et1.dispatchEvent(new Event("x"));
et1.addEventListener("x", () => {
  console.log("n");
  return Object.assign(Promise.resolve(1), { constructor: undefined });
}, { once: true });
setTimeout(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  if (n2++ >= 2) return;
  console.log("o");
});
et1.dispatchEvent(new Event("x"));
