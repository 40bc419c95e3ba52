/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [o 1, o 2, m AbortError, a 1, b, n, c, d 1, d 1, d 1, e, f, g, h]
  - [o 1, o 2, m AbortError, f, g, a 1, b, n, c, d 1, d 1, d 1, e, h]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
const k1 = new MessageChannel();
k1.port1.once("message", (v1) => {
  console.log(`a ${v1}`);
  queueMicrotask(() => console.log("b"));
  setImmediate(async () => {
    console.log("c");
    for await (const v2 of [undefined, 1, v1]) {
      console.log(`d ${v1}`);
    }
    console.log("e");
  });
});
k1.port2.postMessage(1);
const t1 = setInterval(() => {
  if (++n1 >= 1) clearInterval(t1);
  console.log("f");
  process.nextTick(() => {
    console.log("g");
    process.on("beforeExit", () => {
      if (n2++ >= 2) return;
      console.log("h");
    });
  });
}, 1.5);
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => {
  console.log("i");
  (async () => {
    console.log("j");
    const v4 = await Promise.resolve().then(function (v3) {
      console.log(`k ${v3}`);
    });
    console.log(`l ${v4}`);
  })();
}, (e1) => {
  console.log("m", e1.name || e1);
  setImmediate(() => console.log("n"));
  return 3;
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("o", i));
