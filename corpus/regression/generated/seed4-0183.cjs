/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d undefined, m, o, q, r undefined, e undefined, f undefined, g 1, g 2, g 3, g 4, g 5, g 6,
    g 7, g 8, n, p, i, j, k]
  - [d undefined, m, o, q, r undefined, e undefined, f undefined, g 1, g 2, g 3, g 4, g 5, g 6,
    g 7, g 8, n, p, i, j, k, b 1]
  - [d undefined, m, o, q, r undefined, e undefined, f undefined, g 1, g 2, g 3, g 4, g 5, g 6,
    g 7, g 8, n, p, i, j, b 1, k, c]
  - [d undefined, m, o, q, r undefined, e undefined, f undefined, g 1, g 2, g 3, g 4, g 5, g 6,
    g 7, g 8, n, p, i, b 1, j, c, k]
  - [d undefined, m, o, q, r undefined, e undefined, f undefined, g 1, g 2, g 3, g 4, g 5, g 6,
    g 7, g 8, b 1, n, p, i, c, j, k]
---*/
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  setTimeout(() => {}, 10);
});
const t1 = setTimeout((v1) => {
  console.log(`b ${v1}`);
  const i1 = setImmediate(() => {
    console.log("c");
    i1.unref();
  });
  i1.unref();
}, 2, 1);
const p1 = Promise.resolve(undefined).then((v2) => console.log(`d ${v2}`)).then().then((v3) => console.log(`e ${v3}`));
const p2 = p1.then((v4) => {
  console.log(`f ${v4}`);
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("g", i));
  process.once("uncaughtException", (error, origin) => console.log("h", origin));
  setImmediate(() => {
    console.log("i");
    setImmediate(() => {
      console.log("j");
      setImmediate(() => console.log("k"));
    });
  }).unref();
  process.once("uncaughtException", (e2) => console.log("l", e2.name || e2));
});
t1.unref();
Promise.all([Promise.resolve(), undefined, p2]);
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  console.log("m");
  setImmediate(() => console.log("n"));
}, { once: true });
Promise.resolve().then(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  console.log("o");
  setImmediate(() => console.log("p"));
}, { once: true });
setImmediate(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  console.log("q");
  Promise.resolve().then((v5) => console.log(`r ${v5}`));
}, { once: true });
Promise.resolve().then(() => et1.dispatchEvent(new Event("x")));
