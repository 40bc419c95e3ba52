/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, b, d, e undefined, f, i, m, n, q, s undefined, a 2, c 1, g, l, o, p, r undefined, a
      3, c 2, a 4, a 5, a 6, a 7, a 8, h, j, k]
  - [a 1, b, d, e undefined, f, i, m, n, q, s undefined, a 2, c 1, g, l, o, p, r undefined, a
      3, c 2, a 4, a 5, a 6, a 7, a 8, j, k, h]
---*/
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  console.log("b");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("c", i));
  return 1;
}, { once: true });
Promise.resolve().then(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  console.log("d");
  return 1;
}, { once: true });
setTimeout(() => et1.dispatchEvent(new Event("x")));
const p1 = Promise.resolve(Promise.resolve());
Promise.any([3, undefined, 1]).then(() => {});
p1.then((v1) => console.log(`e ${v1}`));
Promise.any([1]);
Promise.resolve();
queueMicrotask(() => {
  console.log("f");
  queueMicrotask(() => {
    console.log("g");
    setTimeout(() => console.log("h"), 3);
  });
});
queueMicrotask(() => {
  console.log("i");
  setTimeout(() => {
    console.log("j");
    queueMicrotask(() => console.log("k"));
  }, 5);
  queueMicrotask(() => console.log("l"));
});
queueMicrotask(() => {
  console.log("m");
  Promise.resolve(Object.assign(Promise.resolve(1), {
    then(...handlers) {
      console.log("n");
      return Promise.prototype.then.apply(this, handlers);
    },
  })).then(() => new Promise((resolve1) => setTimeout(resolve1, 3)));
  const et2 = new EventTarget();
  et2.dispatchEvent(new Event("x"));
  et2.addEventListener("x", () => console.log("o"), { once: true });
  queueMicrotask(() => et2.dispatchEvent(new Event("x")));
  et2.addEventListener("x", () => console.log("p"), { once: true });
  queueMicrotask(() => et2.dispatchEvent(new Event("x")));
});
queueMicrotask(() => {
  console.log("q");
  p1.then((v2) => console.log(`r ${v2}`));
});
p1.then((v3) => {
  console.log(`s ${v3}`);
  return undefined;
});
