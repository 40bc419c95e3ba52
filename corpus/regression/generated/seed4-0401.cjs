/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, a 1, c, g, i, j, l, p, s, s, a 2, a 3, w 1, x 0, x 1, a 4, r AbortError, t 1, u 1, u 2,
    u 3, u 4, u 5, k 2, y 1]
---*/
const timers = require("timers/promises");
class Sub extends Promise {}
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
console.log("b");
Sub.resolve({ then: (resolve1, reject1) => console.log("c") }).then((v1) => {
  console.log(`d ${v1}`);
  const d1 = Promise.withResolvers();
  queueMicrotask(() => d1.resolve(1));
  d1.promise.then(async () => console.log(`e ${v1}`));
}, (e1) => console.log("f", e1.name || e1));
queueMicrotask(function () {
  console.log("g");
  const t1 = setTimeout(() => console.log("h"), 3);
  clearTimeout(t1);
});
queueMicrotask(() => {
  console.log("i");
  (async () => {
    console.log("j");
    const v2 = await { then: (resolve2) => setTimeout(() => resolve2(2)) };
    console.log(`k ${v2}`);
  })();
});
queueMicrotask(() => console.log("l"));
const t2 = setTimeout(() => {
  console.log("m");
  queueMicrotask(() => {
    console.log("n");
    const d2 = Promise.withResolvers();
    queueMicrotask(() => d2.resolve(1));
    d2.promise.then((v3) => console.log(`o ${v3}`));
    d2.promise.then(() => {});
  });
}, 2.5);
clearInterval(t2);
t2.unref();
queueMicrotask(() => console.log("p"));
const ac1 = new AbortController();
Promise.resolve().then(() => ac1.abort());
timers.setImmediate(1, { signal: ac1.signal }).then(() => console.log("q"), (e2) => console.log("r", e2.name || e2));
ac1.abort();
class Sub1 extends Promise {
  static get [Symbol.species]() {
    console.log("s");
    return Promise;
  }
}
Promise.resolve(Sub1.resolve(timers.setTimeout(0, 1))).then((v4) => {
  console.log(`t ${v4}`);
  queueMicrotask(function step(i = 1) {
    console.log("u", i);
    if (i < 5) queueMicrotask(() => step(i + 1));
  });
  process.once("unhandledRejection", (reason, promise) => promise.catch((e3) => console.log("v", e3.name || e3)));
});
Promise.resolve(Sub1.resolve(1)).then((v5) => {
  console.log(`w ${v5}`);
  for (var v6 = 0; v6 < 2; v6++) {
    console.log(`x ${v6}`);
  }
  new Promise((resolve3) => setTimeout(resolve3, 1)).then(() => console.log(`y ${v5}`));
});
