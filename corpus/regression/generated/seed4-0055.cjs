/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, d, v, v, b, c, s AbortError, u AbortError, w undefined, w undefined, y 1, x undefined,
    x undefined, y 2, y 3, y 4, y 5, l, n, p, q undefined, m 0, o 0]
---*/
"use strict";
const timers = require("timers/promises");
try {
  console.log("a");
  const et1 = new EventTarget();
  et1.addEventListener("x", () => console.log("b"), { once: true });
  process.nextTick(() => et1.dispatchEvent(new Event("x")));
  et1.addEventListener("x", () => console.log("c"), { once: true });
  setTimeout(() => et1.dispatchEvent(new Event("x")));
} finally {
  console.log("d");
}
const i3 = setImmediate(() => {
  console.log("e");
  Promise.resolve(2);
  console.log("f");
  clearImmediate(i1);
  queueMicrotask(() => {
    console.log("g");
    (async () => {
      for (let i = 1; i <= 8; i++) console.log("h", await i);
    })();
    clearImmediate(i2);
    i1.unref();
  });
  const i2 = setImmediate(() => console.log("i"));
  const ag1 = (async function* () {
    console.log("j");
    const v1 = yield 1;
    console.log(`k ${v1}`);
  })();
  ag1.next();
}).unref();
const i1 = setImmediate(() => {
  console.log("l");
  clearImmediate(i3);
  clearImmediate(i3);
  process.once("beforeExit", (v2) => {
    console.log(`m ${v2}`);
    setTimeout(function () {}, 2.5);
  });
  queueMicrotask(() => {});
  queueMicrotask(() => {
    console.log("n");
    process.once("exit", (v3) => console.log(`o ${v3}`));
    (async () => {
      console.log("p");
      const v4 = await new Promise((resolve1) => setTimeout(resolve1, 2));
      console.log(`q ${v4}`);
    })();
  });
});
clearImmediate(i3);
const ac1 = new AbortController();
Promise.resolve().then(() => ac1.abort());
ac1.abort();
timers.setImmediate(1, { signal: ac1.signal }).then(() => console.log("r"), (e1) => console.log("s", e1.name || e1));
timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("t"), (e2) => console.log("u", e2.name || e2));
new Promise((resolve2) => setTimeout(resolve2, 5));
async function f1() {
  console.log("v");
  const v5 = await Promise.resolve();
  console.log(`w ${v5}`);
  await undefined;
  console.log(`x ${v5}`);
}
f1();
f1();
queueMicrotask(function step(i = 1) {
  console.log("y", i);
  if (i < 5) queueMicrotask(() => step(i + 1));
});
