/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, f, f, l, o, m 1, p 1, m 2, m 3, n, g, i, h, g, i, h, g, i, h, e, a 0, b, c]
  - [d, f, f, l, o, m 1, p 1, m 2, m 3, n, e, g, i, h, g, i, h, g, i, h, a 0, b, c]
---*/
const events = require("events");
let n1 = 0, n2 = 0, n3 = 0;
process.once("beforeExit", (v1) => {
  console.log(`a ${v1}`);
  setTimeout(() => {
    console.log("b");
    setImmediate(() => console.log("c"));
  }, 10);
});
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  console.log("d");
  setTimeout(async () => console.log("e"), 1);
}, { once: true });
setTimeout(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  if (n1++ >= 2) return;
  console.log("f");
});
et1.dispatchEvent(new Event("x"));
et1.dispatchEvent(new Event("x"));
const c1 = new MessageChannel();
setTimeout(() => c1.port2.close(), 12);
c1.port1.on("message", () => {
  if (n2++ >= 3) return;
  console.log("g");
  process.nextTick(() => console.log("h"));
});
c1.port2.postMessage(2);
c1.port1.on("message", () => {
  if (n3++ >= 3) return;
  console.log("i");
});
c1.port2.postMessage(2);
c1.port2.postMessage(4);
const t1 = setTimeout(() => {
  console.log("j");
  clearTimeout(t1);
  setImmediate(() => console.log("k"));
}, 5);
queueMicrotask(() => {
  console.log("l");
  queueMicrotask(function step(i = 1) {
    console.log("m", i);
    if (i < 3) queueMicrotask(() => step(i + 1));
  });
  clearInterval(t1);
  events.once(et1, "x").then(() => {
    console.log("n");
    return 2;
  });
  queueMicrotask(() => et1.dispatchEvent(new Event("x")));
  c1.port2.postMessage(4);
  (async () => {
    console.log("o");
    const v2 = await 1;
    console.log(`p ${v2}`);
  })();
});
