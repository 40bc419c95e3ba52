/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, b, f, i, k, p, p, p, a 2, c 1, g, j, l, o m, a 3, c 2, h, q 2, r 2, s undefined, c 3,
    d undefined]
---*/
queueMicrotask(function step(i = 1) {
  console.log("a", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
queueMicrotask(() => {
  console.log("b");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("c", i));
});
new Promise((resolve1) => setTimeout(resolve1, 2)).then((v1) => console.log(`d ${v1}`), (e1) => console.log("e", e1.name || e1));
queueMicrotask(() => {
  console.log("f");
  const k1 = performance.now() + 1.5;
  while (performance.now() < k1) {}
  queueMicrotask(() => {
    console.log("g");
    queueMicrotask(() => console.log("h"));
  });
});
queueMicrotask(() => {
  console.log("i");
  queueMicrotask(() => console.log("j"));
});
queueMicrotask(() => {
  console.log("k");
  queueMicrotask(() => console.log("l"));
  Promise.reject("m").then((v2) => console.log(`n ${v2}`), (e2) => console.log("o", e2.name || e2));
});
class Sub1 extends Promise {
  static get [Symbol.species]() {
    console.log("p");
    return this;
  }
}
Promise.resolve(Sub1.resolve(2)).then((v3) => console.log(`q ${v3}`));
Promise.resolve(Sub1.resolve(2)).then((v4) => console.log(`r ${v4}`));
Promise.resolve(Sub1.resolve(undefined)).then((v5) => console.log(`s ${v5}`));
