/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, a, k, b, c, w 1, w 2, w 3, g 1, h undefined, o, v AbortError, f undefined false, l 0]
  - [i, a, k, b, c, w 1, w 2, w 3, p AbortError, v AbortError, q, f undefined false, g 1, h undefined,
    l 0]
  - [i, a, k, b, c, w 1, w 2, w 3, p AbortError, v AbortError, q, g 1, h undefined, f undefined
      false, l 0]
---*/
"use strict";
const timers = require("timers/promises");
process.nextTick(() => {
  console.log("a");
  process.nextTick(() => {
    console.log("b");
    const ag1 = (async function* () {
      console.log("c");
      const v1 = yield new Promise((resolve1) => setTimeout(resolve1, 1));
      console.log(`d ${v1}`);
      yield 3;
      console.log(`e ${v1}`);
    })();
    ag1.next().then((step1) => console.log(`f ${step1.value}`, step1.done));
  });
});
process.nextTick(() => {
  const c1 = new MessageChannel();
  setImmediate(() => c1.port1.close());
  c1.port1.once("message", (v2) => {
    console.log(`g ${v2}`);
    Promise.resolve().then((v3) => console.log(`h ${v3}`));
  });
  c1.port2.postMessage(1);
});
console.log("i");
const t1 = setTimeout(() => console.log("j"), 3);
process.nextTick(() => {
  console.log("k");
  clearTimeout(t1);
  clearTimeout(t1);
  Promise.resolve();
  process.once("exit", (v4) => console.log(`l ${v4}`));
});
process.once("uncaughtException", async (e1) => {
  console.log("m", e1.name || e1);
  const v5 = await Promise.resolve();
  console.log(`n ${v5}`);
});
clearInterval(t1);
clearTimeout(t1);
Promise.all([3]);
clearInterval(t1);
const ac1 = new AbortController();
setTimeout(() => ac1.abort());
timers.setImmediate(1, { signal: ac1.signal }).then(() => {
  console.log("o");
  return 1;
}, (e2) => {
  console.log("p", e2.name || e2);
  process.nextTick(() => console.log("q"));
});
timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => {
  console.log("r");
  (async () => {
    console.log("s");
    for await (const v6 of [2, 1, 2]) {
      console.log(`t ${v6}`);
    }
    console.log("u");
  })();
}, (e3) => console.log("v", e3.name || e3));
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("w", i));
