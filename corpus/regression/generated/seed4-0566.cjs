/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m, a, g, y 1, c b, e, h, j, p, q object, y 2, d undefined, f undefined, y 3, y 4, i 3, k
      3, l undefined, n 1, o, r]
  - [m, a, g, y 1, c b, e, h, j, p, q object, y 2, d undefined, f undefined, y 3, y 4, i 3, k
      3, l undefined, n 1, o, r, s, t, u 2, x v]
---*/
const events = require("events");
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  console.log("a");
  Promise.reject("b").catch(function (e1) {
    console.log("c", e1.name || e1);
  }).then(function (v1) {
    console.log(`d ${v1}`);
  });
  queueMicrotask(async () => {
    console.log("e");
    const v2 = await Promise.resolve();
    console.log(`f ${v2}`);
  });
}, { once: true });
queueMicrotask(() => et1.dispatchEvent(new Event("x")));
queueMicrotask(() => {
  console.log("g");
  const p1 = Promise.resolve(3).finally(async () => console.log("h"));
  p1.then((v3) => console.log(`i ${v3}`));
  queueMicrotask(async () => {
    console.log("j");
    const v4 = await p1;
    console.log(`k ${v4}`);
    const v5 = await { then: (resolve1) => resolve1(undefined) };
    console.log(`l ${v5}`);
  });
});
(async () => {
  console.log("m");
  return await new Promise((resolve2) => setTimeout(resolve2, 0));
})();
const ee1 = new events.EventEmitter();
ee1.once("x", (v6) => {
  console.log(`n ${v6}`);
  queueMicrotask(async () => console.log("o"));
});
setTimeout(() => ee1.emit("x", 1));
queueMicrotask(() => {
  et1.addEventListener("x", () => {
    console.log("p");
    console.log("q", typeof this);
  }, { once: true });
  queueMicrotask(() => et1.dispatchEvent(new Event("x")));
});
setTimeout(() => {
  console.log("r");
  setImmediate(() => {
    console.log("s");
    (async () => {
      console.log("t");
      const v7 = await 2;
      console.log(`u ${v7}`);
      Promise.resolve({ then: (resolve3, reject1) => reject1("v") }).then(() => console.log(`w ${v7}`), (e2) => console.log("x", e2.name || e2));
    })();
  }).unref();
}, 1);
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("y", i));
