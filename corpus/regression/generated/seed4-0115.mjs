/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - order: [u, v 2, p 1, r TypeError]
    exit_code: 1
---*/
let n1 = 0, n2 = 0;
const i1 = setImmediate(() => {
  console.log("a");
  const et1 = new EventTarget();
  et1.addEventListener("x", () => console.log("b"), { once: true });
  et1.addEventListener("x", () => console.log("c"), { once: true });
  setImmediate(() => console.log("d"));
  process.nextTick(() => console.log("e"));
  Promise.resolve();
});
const i2 = setImmediate(function () {
  console.log("f");
  queueMicrotask(() => {
    console.log("g");
    clearImmediate(i1);
  });
});
setImmediate((v1) => {
  console.log(`h ${v1}`);
  (async function* () {
    console.log("i");
    for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("j", i));
    const v2 = yield Promise.resolve();
    console.log(`k ${v2}`);
  })().next().then((step1) => console.log(`l ${step1.value}`, step1.done));
  const c1 = new MessageChannel();
  process.nextTick(() => c1.port1.close());
  c1.port1.on("message", () => {
    if (n1++ >= 3) return;
    console.log("m");
  });
  c1.port2.postMessage(2);
  c1.port1.addEventListener("message", () => {
    if (n2++ >= 3) return;
    console.log("n");
  });
  c1.port2.postMessage(2);
  c1.port1.once("close", () => console.log("o"));
}, 1);
clearImmediate(i2);
const k1 = new MessageChannel();
k1.port1.once("message", function (v3) {
  console.log(`p ${v3}`);
  const p1 = Promise.reject(new TypeError("q"));
  p1.catch((e1) => {
    console.log("r", e1.name || e1);
    Promise.resolve();
  });
  p1.then((v4) => console.log(`s ${v4}`));
  p1.then(() => console.log(`t ${v3}`));
});
k1.port2.postMessage(1);
queueMicrotask(() => {
  console.log("u");
  Promise.resolve(2).then((v5) => console.log(`v ${v5}`));
});
