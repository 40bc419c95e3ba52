/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, b, a 1, h, a 2, i, k, a 3, j, l 2, c 1, d 1, e, f undefined]
---*/
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
process.nextTick(() => {
  console.log("b");
  const k1 = new MessageChannel();
  k1.port1.once("message", (v1) => {
    console.log(`c ${v1}`);
    Promise.resolve(v1).then(() => console.log(`d ${v1}`));
  });
  k1.port2.postMessage(1);
});
const p1 = Promise.race([undefined, Promise.resolve()]);
setImmediate(() => {
  console.log("e");
  p1.then((v2) => console.log(`f ${v2}`));
});
const c1 = new MessageChannel();
queueMicrotask(() => c1.port2.close());
c1.port2.postMessage(4);
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  if (n1++ >= 2) return;
  console.log("g");
  process.nextTick(() => {});
  setImmediate(() => {});
});
et1.dispatchEvent(new Event("x"));
queueMicrotask(() => {
  console.log("h");
  queueMicrotask(() => {
    console.log("i");
    queueMicrotask(() => {
      console.log("j");
      p1;
    });
  });
  class Sub1 extends Promise {
    static get [Symbol.species]() {
      console.log("k");
      return Promise;
    }
  }
  Promise.resolve(Sub1.resolve(2)).then((v3) => console.log(`l ${v3}`));
});
