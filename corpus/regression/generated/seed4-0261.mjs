/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a 1, e 2, a 2, b 1, c 1, d 1, f 2, h undefined false, i 2 true, l undefined true, j, m 1]
---*/
import events from "node:events";
class Sub extends Promise {}
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
const d1 = Promise.withResolvers();
queueMicrotask(() => d1.resolve(1));
d1.promise.then((v1) => console.log(`b ${v1}`));
d1.promise.then((v2) => console.log(`c ${v2}`));
d1.promise.then((v3) => console.log(`d ${v3}`));
const ag1 = (async function* () {
  const v5 = yield Sub.resolve(2).then((v4) => {
    console.log(`e ${v4}`);
    d1.promise.then(() => console.log(`f ${v4}`));
  });
  console.log(`g ${v5}`);
})();
ag1.next().then((step1) => console.log(`h ${step1.value}`, step1.done));
ag1.return(2).then((step2) => {
  console.log(`i ${step2.value}`, step2.done);
  setImmediate(() => console.log("j"));
}, (e1) => console.log("k", e1.name || e1));
ag1.next().then((step3) => {
  console.log(`l ${step3.value}`, step3.done);
  const ee1 = new events.EventEmitter();
  ee1.emit("x", 3);
  ee1.once("x", (v6) => console.log(`m ${v6}`));
  setImmediate(() => ee1.emit("x", 1));
  events.once(ee1, "x").then(() => {});
  setImmediate(() => ee1.emit("x", 4));
});
