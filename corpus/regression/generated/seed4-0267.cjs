/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c, h, s, e RangeError, m l, x, ac 1, f, n undefined, ac 2, ac 3, g undefined, i undefined,
    w AbortError, a t, a o, b, b, j t, a k, b, y, z 1, z 3, aa, ab 2, q 1, r 1]
  - [c, h, s, e RangeError, m l, x, ac 1, f, n undefined, ac 2, ac 3, g undefined, i undefined,
    w AbortError, a t, a o, b, b, j t, a k, b, q 1, r 1, y, z 1, z 3, aa, ab 2]
---*/
"use strict";
const timers = require("timers/promises");
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  process.nextTick(() => console.log("b"));
});
process.nextTick(() => console.log("c"));
const p1 = Promise.reject(new RangeError("d")).catch((e2) => console.log("e", e2.name || e2)).finally(() => console.log("f")).then((v1) => {
  console.log(`g ${v1}`);
  return v1;
});
process.nextTick(() => {
  console.log("h");
  p1.then((v2) => console.log(`i ${v2}`));
  process.once("unhandledRejection", (reason, promise) => promise.catch((e3) => {
    console.log("j", e3.name || e3);
    throw "k";
  }));
});
Promise.reject("l").catch((e4) => console.log("m", e4.name || e4)).then((v3) => {
  console.log(`n ${v3}`);
  return { then: (resolve1, reject1) => reject1("o") };
}, (e5) => console.log("p", e5.name || e5));
timers.setTimeout(5, 1).then(async (v4) => {
  console.log(`q ${v4}`);
  await v4;
  console.log(`r ${v4}`);
});
process.nextTick(async () => {
  console.log("s");
  throw "t";
});
const ac1 = new AbortController();
Promise.resolve().then(() => ac1.abort());
timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => {
  console.log("u");
  setImmediate(() => console.log("v"));
}, async (e6) => console.log("w", e6.name || e6));
ac1.signal.addEventListener("abort", () => {
  console.log("x");
  setImmediate(async () => {
    console.log("y");
    for await (const v5 of [1, 3]) {
      console.log(`z ${v5}`);
    }
    console.log("aa");
    const v6 = await 2;
    console.log(`ab ${v6}`);
  }).unref();
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("ac", i));
