/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, c, d, o, s 1, t, e, h, k false, n l, p 1, u, v, w 1, x, ae 1, i 2, p 2, q 3, y undefined,
    z undefined, ae 2, p 3, aa undefined, ab 1, ac 1, ad undefined, b 0]
---*/
"use strict";
const events = require("events");
const ac1 = new AbortController();
setTimeout(() => ac1.abort());
ac1.signal.addEventListener("abort", () => {
  console.log("a");
  process.once("beforeExit", (v1) => console.log(`b ${v1}`));
});
ac1.signal.addEventListener("abort", () => {
  console.log("c");
  return 3;
});
ac1.signal.addEventListener("abort", () => {
  console.log("d");
  ac1.signal.addEventListener("abort", () => {});
});
queueMicrotask(() => {
  console.log("e");
  process.once("unhandledRejection", (e1) => console.log("f", e1.name || e1));
  ac1.signal.addEventListener("abort", () => console.log("g"));
  const g1 = (function* () {
    console.log("h");
    const v3 = yield Promise.resolve(2).then((v2) => console.log(`i ${v2}`));
    console.log(`j ${v3}`);
  })();
  console.log("k", g1.next().done);
});
Promise.reject("l").then((v4) => console.log(`m ${v4}`), (e2) => console.log("n", e2.name || e2));
ac1.abort();
const o1 = {
  count: 0,
  get next() {
    console.log("o");
    for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("p", i));
    Promise.any([3, 3]).then((v5) => console.log(`q ${v5}`));
    return ++this.count;
  },
  set next(count) {
    this.count = count;
  },
  reporter() {
    return () => console.log("r", this.count);
  },
};
console.log("s", o1.next);
(async () => {
  console.log("t");
  return await undefined;
})();
const p1 = Promise.resolve();
const ac2 = new AbortController();
queueMicrotask(() => ac2.abort());
ac1.abort();
ac2.signal.addEventListener("abort", () => console.log("u"));
ac2.signal.addEventListener("abort", () => console.log("v"));
Promise.resolve(1).then((v6) => {
  console.log(`w ${v6}`);
  Promise.try(() => console.log("x")).then((v7) => console.log(`y ${v7}`));
}).then((v8) => {
  console.log(`z ${v8}`);
  const ee1 = new events.EventEmitter();
  ee1.once("x", () => console.log(`aa ${v8}`));
  Promise.resolve().then(() => ee1.emit("x", 1));
  ee1.once("x", async (v9) => {
    console.log(`ab ${v9}`);
    const v10 = await p1;
    console.log(`ac ${v9}`);
    await Promise.resolve();
    console.log(`ad ${v10}`);
  });
  queueMicrotask(() => ee1.emit("x", 1));
});
(async () => {
  for (let i = 1; i <= 2; i++) console.log("ae", await i);
})();
