/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b object, c, a 1, d, a 2, a 3, i Error, j, k 1, l 1, n, o, p, e, m 1]
---*/
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
console.log("b", typeof this);
process.nextTick(() => {
  console.log("c");
  process.exitCode = 0;
});
queueMicrotask(() => {
  console.log("d");
  process.once("unhandledRejection", (reason, promise) => promise.catch(() => {}));
  setImmediate(() => console.log("e"));
});
Promise.resolve({ then: (resolve1, reject1) => reject1(new Error("f")) }).then((v1) => console.log(`g ${v1}`)).then((v2) => console.log(`h ${v2}`), (e1) => console.log("i", e1.name || e1));
const i1 = setImmediate(() => {
  console.log("j");
  Promise.resolve(1).then((v3) => console.log(`k ${v3}`));
});
setImmediate((v4) => {
  console.log(`l ${v4}`);
  Promise.resolve({ then: (resolve2) => setImmediate(() => resolve2(3)) });
  process.once("beforeExit", () => {
    console.log(`m ${v4}`);
    clearImmediate(i1);
  });
  clearImmediate(i1);
  process.nextTick(() => {
    console.log("n");
    const et1 = new EventTarget();
    et1.addEventListener("x", () => console.log("o"), { once: true });
    setImmediate(() => et1.dispatchEvent(new Event("x")));
    et1.addEventListener("x", () => console.log("p"), { once: true });
    process.nextTick(() => et1.dispatchEvent(new Event("x")));
  });
}, 1);
