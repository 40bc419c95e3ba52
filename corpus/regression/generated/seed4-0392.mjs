/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [b 0, a c]
---*/
import timers from "node:timers/promises";
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  new Promise((resolve1) => setTimeout(resolve1, 2));
});
for (var v1 = 0; v1 < 2; v1++) {
  console.log(`b ${v1}`);
  throw "c";
}
const i1 = setImmediate(() => {
  console.log("d");
  i1.unref();
  i1.ref();
  queueMicrotask(() => {
    console.log("e");
    Promise.resolve();
  });
});
const t1 = setTimeout(() => {
  console.log("f");
  i1.unref();
  t1.ref();
  throw "g";
}, 2);
process.once("beforeExit", (v2) => {
  console.log(`h ${v2}`);
  class Sub1 extends Promise {
    static get [Symbol.species]() {
      console.log("i");
      return this;
    }
  }
  Promise.resolve(Sub1.resolve({ then: (resolve2, reject1) => reject1("j") })).then((v3) => console.log(`k ${v3}`));
  Promise.resolve(Sub1.resolve(v2)).then((v4) => console.log(`l ${v4}`));
  Promise.resolve(Sub1.resolve(v2)).then((v5) => console.log(`m ${v5}`));
});
process.nextTick(() => {
  console.log("n");
  t1.ref();
  i1.unref();
  var x1 = 0;
  process.nextTick(() => (x1 += 1));
  throw new RangeError("o");
});
process.nextTick(() => {
  console.log("p");
  timers.setTimeout(0, 1).then((v6) => console.log(`q ${v6}`));
  throw "r";
});
i1.unref();
const p1 = Promise.resolve({ then: (resolve3) => resolve3(undefined) });
queueMicrotask(() => {
  t1.ref();
  process.nextTick(() => process.nextTick(() => console.log("s")));
  i1.ref();
  p1.then((v7) => console.log(`t ${v7}`));
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("u", i));
