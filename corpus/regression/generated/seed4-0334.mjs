/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - order: [q, q, h, m, p 1, r, r]
    exit_code: 1
---*/
import fs from "node:fs";
let n1 = 0, n2 = 0, n3 = 0;
const i2 = setImmediate(() => {
  console.log("a");
  setTimeout(() => {
    console.log("b");
    clearImmediate(i1);
    queueMicrotask(() => console.log("c"));
    const g1 = (function* () {
      console.log("d");
      const v1 = yield Promise.resolve();
      console.log(`e ${v1}`);
    })();
    queueMicrotask(() => g1.next(1));
    console.log("f", g1.next(1).done);
    console.log("g", g1.return(2).done);
  }, 2);
});
queueMicrotask(() => console.log("h"));
fs.readFile(import.meta.filename, () => {
  console.log("i");
  process.on("uncaughtException", (e1) => {
    if (n1++ >= 4) throw e1;
    console.log("j", e1.name || e1);
    setImmediate(() => console.log("k"));
    process.nextTick(function () {
      console.log("l");
    });
  });
});
clearImmediate(i2);
new Promise((resolve1) => setTimeout(resolve1, 1));
queueMicrotask(function () {
  console.log("m");
  queueMicrotask(() => {});
  setTimeout(() => console.log("n"), 0);
});
const i1 = setImmediate(() => console.log("o"));
process.nextTick(function (v2) {
  console.log(`p ${v2}`);
}, 1);
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  if (n2++ >= 2) return;
  console.log("q");
  process.nextTick(() => console.log("r"));
});
et1.dispatchEvent(new Event("x"));
et1.dispatchEvent(new Event("x"));
et1.addEventListener("x", () => {
  if (n3++ >= 2) return;
  return { then: (resolve2) => resolve2(undefined) };
});
et1.dispatchEvent(new Event("x"));
