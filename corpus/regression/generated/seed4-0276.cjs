/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, f, i 1, d, f, n 2, c 1, e, k j, e, h 2, c 2, l 2, u RangeError, c 3, m 2, c 4, c 5, c
      6, a UnhandledPromiseRejection, a UnhandledPromiseRejection, a UnhandledPromiseRejection,
    a UnhandledPromiseRejection, b, b, b, b]
---*/
const events = require("events");
let n1 = 0, n2 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  process.nextTick(() => console.log("b"));
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("c", i));
const o1 = {
  count: 0,
  get next() {
    console.log("d");
    queueMicrotask(() => console.log("e"));
    (async () => {
      console.log("f");
      return await Promise.reject("g");
    })();
    return ++this.count;
  },
  set next(count) {
    this.count = count;
  },
  reporter() {
    return () => console.log("h", this.count);
  },
};
console.log("i", o1.next);
Promise.reject("j").then(function () {}, async (e2) => {
  console.log("k", e2.name || e2);
  const v1 = await 2;
  console.log(`l ${v1}`);
  await undefined;
  console.log(`m ${v1}`);
});
console.log("n", o1.next);
process.once("rejectionHandled", () => console.log("o"));
const k1 = Promise.reject("p");
process.nextTick(() => k1.catch(() => {}));
Promise.resolve().then(o1.reporter());
Promise.reject(new RangeError("q")).then((v2) => {
  console.log(`r ${v2}`);
  Promise.reject("s");
}).then(() => {
  queueMicrotask(function () {
    console.log("t");
  });
}, async (e3) => {
  console.log("u", e3.name || e3);
  return await Promise.reject("v");
});
Promise.reject("w").then((v3) => {
  console.log(`x ${v3}`);
  process.once("rejectionHandled", () => {
    console.log("y");
    const ee1 = new events.EventEmitter();
    ee1.emit("x", 3);
    const ee2 = new events.EventEmitter();
    ee1.once("x", function (v4) {
      console.log(`z ${v4}`);
      for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("aa", i));
    });
    queueMicrotask(() => ee1.emit("x", 1));
    ee2.on("x", (v5) => {
      if (n2++ >= 2) return;
      console.log(`ab ${v5}`);
      Promise.reject("ac");
    });
    ee2.emit("x", 2);
  });
  const k2 = Promise.reject("ad");
  queueMicrotask(() => k2.catch(() => {}));
});
