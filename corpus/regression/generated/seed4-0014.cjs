/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g 1, o, u, w 0, a 1, b, aa 3, a 2, e 11, v 1, x, y, c, d, v 2, z 1, v 3, v 4, v 5, h 0, i,
    j, m false, k 1, l undefined, n]
---*/
const events = require("events");
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  const i1 = setImmediate(() => {
    console.log("c");
    i1.unref();
    i1.unref();
    process.nextTick(() => console.log("d"));
    i1.ref();
    Promise.resolve();
  });
  i1.unref();
  const et1 = new EventTarget();
  events.once(et1, "x").then(function () {});
  process.nextTick(() => et1.dispatchEvent(new Event("x")));
});
Promise.resolve().then(() => x1).then((v1) => console.log(`e ${v1}`), (e1) => console.log("f", e1.name || e1));
let x1 = 1;
Promise.resolve().then(() => (x1 += 1));
console.log("g", x1);
process.nextTick(() => (x1 += 10));
process.once("beforeExit", (v2) => {
  console.log(`h ${v2}`);
  const g1 = (function* () {
    console.log("i");
    const v4 = yield* (function* () {
      console.log("j");
      const v3 = yield 1;
      console.log(`k ${v3}`);
    })();
    console.log(`l ${v4}`);
  })();
  console.log("m", g1.next().done);
  process.nextTick(() => g1.next(1));
  queueMicrotask(() => console.log("n"));
});
try {
  console.log("o");
} catch (e2) {
  console.log("p", e2.name || e2);
  queueMicrotask(() => {
    console.log("q");
    console.log("r", x1++);
  });
  Promise.resolve().then(async (v5) => console.log(`s ${v5}`)).then((v6) => console.log(`t ${v6}`));
}
process.nextTick(() => {
  console.log("u");
  setImmediate(function turn(i = 1) {
    console.log("v", i);
    if (i < 5) setImmediate(turn, i + 1);
  });
  var x2 = 0;
  console.log("w", x2);
  setImmediate(() => {
    console.log("x");
    process.nextTick(() => console.log("y"));
    new Promise((resolve1) => setImmediate(() => resolve1(++x2))).then((v7) => console.log(`z ${v7}`));
  });
  new Promise((resolve2) => resolve2(3)).then((v8) => console.log(`aa ${v8}`));
});
