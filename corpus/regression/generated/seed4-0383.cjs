/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i AbortError, q 1, q 2, q 3, q 4, q 5, q 6, a, b, c 1, c 2, e]
---*/
"use strict";
const timers = require("timers/promises");
let n1 = 0;
const i1 = setImmediate(() => {
  console.log("a");
  clearImmediate(i1);
  process.nextTick(() => {
    console.log("b");
    (async () => {
      for (let i = 1; i <= 2; i++) console.log("c", await i);
    })();
    setImmediate(() => console.log("d"));
  });
}).unref();
const i2 = setImmediate(() => {
  console.log("e");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("f", i));
  process.nextTick(() => console.log("g"));
  process.exit(0);
});
setImmediate(() => console.log("h"));
timers.setTimeout(3, 1, { signal: AbortSignal.abort() }).catch((e1) => {
  console.log("i", e1.name || e1);
  Promise.all([timers.setImmediate(undefined), undefined]).then((v1) => {
    console.log(`j ${v1}`);
    setImmediate(() => process.nextTick(() => console.log("k")));
  });
});
i2.unref();
setImmediate(() => {
  console.log("l");
  const t1 = setInterval(() => {
    if (++n1 >= 2) clearInterval(t1);
    console.log("m");
    return { then: (resolve1) => setImmediate(() => resolve1(1)) };
  }, 3);
});
process.once("beforeExit", (v2) => {
  setImmediate(() => {
    console.log("n");
    process.nextTick(() => {});
  });
  process.once("unhandledRejection", (reason, promise) => promise.catch((e2) => {
    console.log("o", e2.name || e2);
    setImmediate(async () => {
      await Promise.resolve();
      console.log(`p ${v2}`);
    });
  }));
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("q", i));
