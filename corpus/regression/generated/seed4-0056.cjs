/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [n, r, j undefined, k, l, m undefined, s undefined]
    exit_code: 1
---*/
"use strict";
let n1 = 0;
setImmediate(function turn(i = 1) {
  console.log("a", i);
  if (i < 5) setImmediate(turn, i + 1);
});
setImmediate((v1) => {
  console.log(`b ${v1}`);
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("c", i));
  process.nextTick(() => console.log("d"));
  new (() => {})();
}, 1);
const i1 = setImmediate(() => {
  console.log("e");
  Promise.resolve().finally(() => console.log("f")).then((v2) => console.log(`g ${v2}`)).finally(() => console.log("h"));
  queueMicrotask(() => console.log("i"));
});
const p1 = Promise.resolve(undefined).then((v3) => {
  console.log(`j ${v3}`);
  return Promise.resolve();
});
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  console.log("k");
  return {
    get then() {
      return (resolve) => resolve(1);
    },
  };
}, { once: true });
queueMicrotask(() => et1.dispatchEvent(new Event("x")));
queueMicrotask(async () => {
  console.log("l");
  const v4 = await { then: (resolve1) => resolve1(undefined) };
  console.log(`m ${v4}`);
});
clearImmediate(i1);
process.nextTick(() => {
  console.log("n");
  clearImmediate(i1);
  const c1 = new MessageChannel();
  queueMicrotask(() => c1.port2.close());
  c1.port2.once("close", () => console.log("o"));
  c1.port1.once("message", (v5) => console.log(`p ${v5}`));
  c1.port2.postMessage(1);
  c1.port1.addEventListener("message", () => {
    if (n1++ >= 3) return;
    console.log("q");
  });
  c1.port2.postMessage(2);
  console.log("r");
  p1.then((v6) => console.log(`s ${v6}`));
});
