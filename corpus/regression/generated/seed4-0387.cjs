/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, m l, t, g f, k AbortError, n, aa undefined, u undefined, v undefined, ac, ae AbortError,
    z, w, x undefined, a UnhandledPromiseRejection, a Error, b, b]
---*/
const events = require("events");
const timers = require("timers/promises");
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  queueMicrotask(() => console.log("b"));
});
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
ac1.abort();
ac1.signal.addEventListener("abort", () => console.log("c"));
timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => console.log("d"), () => {});
queueMicrotask(() => {
  console.log("e");
  const p1 = Promise.reject("f");
  p1.catch((e2) => console.log("g", e2.name || e2));
  p1.then((v1) => console.log(`h ${v1}`));
  timers.setImmediate(1, { signal: ac1.signal }).then(() => {
    console.log("i");
    process.nextTick(() => console.log("j"));
  }, (e3) => console.log("k", e3.name || e3));
});
const p2 = Promise.reject("l").catch((e4) => console.log("m", e4.name || e4)).finally(() => console.log("n"));
process.once("rejectionHandled", () => {
  console.log("o");
  const ee1 = new events.EventEmitter();
  events.once(ee1, "x").then((v2) => {
    console.log(`p ${v2}`);
    return 1;
  });
  queueMicrotask(() => ee1.emit("x", 4));
  ee1.once("x", (v3) => {
    console.log(`q ${v3}`);
    ee1.once("x", () => console.log(`r ${v3}`));
    setTimeout(() => ee1.emit("x", 1));
  });
  queueMicrotask(() => ee1.emit("x", 1));
});
const k1 = Promise.reject(new RangeError("s"));
queueMicrotask(() => k1.catch(() => {}));
queueMicrotask(() => {
  console.log("t");
  p2.then((v4) => {
    console.log(`u ${v4}`);
    p2.then(() => {
      console.log(`v ${v4}`);
      process.nextTick(() => {
        console.log("w");
        p2.then((v5) => console.log(`x ${v5}`));
      });
    });
    Promise.reject(new Error("y"));
  });
  process.nextTick(() => console.log("z"));
});
p2.then((v6) => {
  console.log(`aa ${v6}`);
  Promise.resolve().catch((e5) => console.log("ab", e5.name || e5)).then(null).finally(() => {
    console.log("ac");
    timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("ad"), (e6) => console.log("ae", e6.name || e6));
  });
});
