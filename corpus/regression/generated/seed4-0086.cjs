/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [i 1, m, q, t, u]
    exit_code: 1
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0, n3 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  timers.setTimeout(0, 1);
});
setTimeout(() => console.log("b"), 0);
queueMicrotask(() => { throw "c"; });
setTimeout(() => {
  new Promise((resolve1) => setTimeout(resolve1, 10));
  setTimeout(() => {
    console.log("d");
    queueMicrotask(() => console.log("e"));
  }, 0);
}, 2);
setImmediate(() => {
  console.log("f");
  new Promise((resolve2) => setTimeout(resolve2, 2)).then((v1) => {
    console.log(`g ${v1}`);
    throw "h";
  });
});
process.nextTick((v2) => {
  console.log(`i ${v2}`);
  setTimeout(() => {
    console.log("j");
    queueMicrotask(() => console.log("k"));
    process.nextTick(() => setImmediate(() => console.log("l")));
  }, 10);
  const k1 = new MessageChannel();
  k1.port1.once("message", () => {});
  k1.port2.postMessage(1);
  const et1 = new EventTarget();
  et1.addEventListener("x", () => console.log("m"), { once: true });
  setTimeout(() => et1.dispatchEvent(new Event("x")));
  et1.dispatchEvent(new Event("x"));
  et1.addEventListener("x", () => console.log("n"), { once: true });
  queueMicrotask(() => et1.dispatchEvent(new Event("x")));
}, 1);
setImmediate(() => {
  console.log("o");
  throw new TypeError("p");
});
const et2 = new EventTarget();
et2.addEventListener("x", () => {
  console.log("q");
  const c1 = new MessageChannel();
  setTimeout(() => c1.port1.close(), 12);
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    console.log("r");
  };
  c1.port1.postMessage(3);
  c1.port2.postMessage(4);
  c1.port1.on("message", () => {
    if (n3++ >= 3) return;
    setImmediate(() => console.log("s"));
  });
  c1.port2.postMessage(2);
}, { once: true });
process.nextTick(() => et2.dispatchEvent(new Event("x")));
et2.addEventListener("x", () => {
  console.log("t");
  process.nextTick(() => console.log("u"));
}, { once: true });
process.nextTick(() => et2.dispatchEvent(new Event("x")));
setImmediate(function turn(i = 1) {
  console.log("v", i);
  if (i < 5) setImmediate(turn, i + 1);
});
