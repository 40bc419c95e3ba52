/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [k, q, m, a 1, o, p, ab, n 1, a 2, t r, n 2, a 3, n 3, a 4, n 4, d i, e, l uncaughtException,
    b undefined, c 2, g 2, h 2]
  - [k, q, m, a 1, o, p, ab, n 1, a 2, t r, n 2, a 3, n 3, a 4, n 4, d i, b undefined, c 2, g
      2, e, l uncaughtException, h 2]
  - [k, q, m, a 1, o, p, ab, n 1, a 2, t r, n 2, a 3, n 3, a 4, n 4, d i, b undefined, c 2, g
      2, h 2, e, l uncaughtException]
---*/
const events = require("events");
class Sub extends Promise {}
let n1 = 0, n2 = 0;
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
const p1 = new Promise((resolve1) => setTimeout(resolve1, 2)).then((v1) => {
  console.log(`b ${v1}`);
  return 2;
});
p1.then((v2) => {
  console.log(`c ${v2}`);
  return 1;
});
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("d", e1.name || e1);
  return 2;
});
const t1 = setTimeout(() => {
  console.log("e");
  throw "f";
}, null);
t1.ref();
p1.then((v3) => {
  console.log(`g ${v3}`);
  const k1 = new MessageChannel();
  k1.port1.once("message", () => console.log(`h ${v3}`));
  k1.port2.postMessage(1);
});
const p2 = Promise.reject("i").then((v4) => console.log(`j ${v4}`));
process.nextTick(() => {
  console.log("k");
  process.once("uncaughtException", (error, origin) => console.log("l", origin));
  process.nextTick(() => {
    console.log("m");
    for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("n", i));
  });
});
queueMicrotask(() => {
  console.log("o");
  (function () {
    console.log("p");
  }).call(1);
});
process.nextTick(() => {
  console.log("q");
  Sub.resolve({ then: (resolve2, reject1) => reject1("r") }).then((v5) => console.log(`s ${v5}`), (e2) => console.log("t", e2.name || e2));
});
p2.then((v6) => {
  console.log(`u ${v6}`);
  const ee1 = new events.EventEmitter();
  ee1.on("x", (v7) => {
    if (n2++ >= 2) return;
    console.log(`v ${v7}`);
    class Sub1 extends Promise {
      static get [Symbol.species]() {
        console.log("w");
        return Promise;
      }
    }
    Promise.resolve(Sub1.resolve(v6)).then(() => console.log(`x ${v7}`));
    Promise.resolve(Sub1.resolve(2)).then(() => console.log(`y ${v7}`));
  });
  ee1.emit("x", 2);
  events.once(ee1, "x").then(() => {
    ee1.emit("error", "z");
  });
  queueMicrotask(() => ee1.emit("x", 4));
  ee1.once("x", () => console.log(`aa ${v6}`));
  queueMicrotask(() => ee1.emit("x", 1));
});
queueMicrotask(() => console.log("ab"));
