/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, l 2, c 1, d 1, m, m, m, q undefined, n 2, o undefined, p 2]
---*/
const events = require("events");
class Sub extends Promise {}
queueMicrotask(function () {
  console.log("a");
  const t2 = setTimeout(() => {
    const t1 = setTimeout(() => console.log("b"), 1);
    clearInterval(t1);
    clearTimeout(t2);
    clearInterval(t1);
  }, 0);
  const ee1 = new events.EventEmitter();
  ee1.once("x", () => {});
  setTimeout(() => ee1.emit("x", 1));
  ee1.once("x", (v1) => console.log(`c ${v1}`));
  queueMicrotask(() => ee1.emit("x", 1));
  ee1.once("x", (v2) => console.log(`d ${v2}`));
  setTimeout(() => ee1.emit("x", 1));
});
const t3 = setTimeout(() => {
  console.log("e");
  clearInterval(t3);
  queueMicrotask(() => console.log("f"));
}, 1);
clearTimeout(t3);
process.once("uncaughtException", (e1) => {
  console.log("g", e1.name || e1);
  setTimeout(() => {
    console.log("h");
    clearInterval(t3);
    class Sub1 extends Promise {
      static get [Symbol.species]() {
        console.log("i");
        return this;
      }
    }
    Promise.resolve(Sub1.resolve(1)).then((v3) => console.log(`j ${v3}`));
    Promise.resolve(Sub1.resolve(1)).then((v4) => console.log(`k ${v4}`));
  }, 2);
});
Sub.resolve(2).then((v5) => {
  console.log(`l ${v5}`);
  class Sub2 extends Promise {
    static get [Symbol.species]() {
      console.log("m");
      return this;
    }
  }
  Promise.resolve(Sub2.resolve(v5)).then((v6) => console.log(`n ${v6}`));
  Promise.resolve(Sub2.resolve(undefined)).then((v7) => console.log(`o ${v7}`));
  Promise.resolve(Sub2.resolve(1)).then(() => console.log(`p ${v5}`));
}).then((v8) => console.log(`q ${v8}`));
