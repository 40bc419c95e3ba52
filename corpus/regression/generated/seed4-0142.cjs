/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c object, e, l, f, g, a 1, i h, p, a 2, j 1, k, r q, a 3, j 2, a 4, j 3, j 4, t, v, d, s]
---*/
const events = require("events");
let n1 = 0, n2 = 0, n3 = 0, n4 = 0, n5 = 0;
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
const c1 = new MessageChannel();
process.nextTick(() => c1.port1.close());
c1.port1.addEventListener("message", () => {
  if (n1++ >= 3) return;
  console.log("b");
  return Promise.resolve();
});
c1.port2.postMessage(2);
console.log("c", typeof this);
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
ac1.abort();
process.nextTick(() => setImmediate(() => console.log("d")));
process.nextTick(() => {
  console.log("e");
  const ac2 = new AbortController();
  process.nextTick(() => ac2.abort());
  ac2.signal.addEventListener("abort", () => {
    console.log("f");
    return 2;
  });
  ac1.abort();
  process.nextTick(() => console.log("g"));
});
const p1 = Promise.reject("h").catch((e1) => {
  console.log("i", e1.name || e1);
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("j", i));
}).finally(() => console.log("k"));
process.nextTick(() => {
  p1.then(() => {});
  p1;
});
const ee1 = new events.EventEmitter();
ee1.on("x", () => {
  if (n2++ >= 2) return;
  return Promise.resolve(undefined);
});
ee1.emit("x", 2);
process.nextTick(() => {
  console.log("l");
  const c2 = new MessageChannel();
  process.nextTick(() => c2.port2.close());
  c1.port2.onmessage = () => {
    if (n3++ >= 3) return;
    console.log("m");
  };
  c1.port1.postMessage(3);
  c2.port1.unref();
  c2.port2.onmessage = () => {
    if (n4++ >= 3) return;
    console.log("n");
  };
  c2.port1.postMessage(3);
});
Promise.reject("o").finally(function () {
  console.log("p");
  throw "q";
}).catch((e2) => {
  console.log("r", e2.name || e2);
  setImmediate(function () {
    console.log("s");
  });
});
setImmediate(() => {
  console.log("t");
  c1.port1.on("message", () => {
    if (n5++ >= 3) return;
    console.log("u");
  });
  c1.port2.postMessage(2);
  process.nextTick(() => console.log("v"));
}).unref();
