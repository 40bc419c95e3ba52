/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [a 1, c 1, e, f 2, f 3, g 3, t 1, b 1, t 2, t 3, t 4, h 1, i, p, j 1, q 1, m 3 false, n 1
      false, o 2, r 1, s undefined, d undefined]
  - [a 1, c 1, e, f 2, f 3, g 3, t 1, b 1, t 2, t 3, t 4, h 1, i, p, j 1, q 1, m 3 false, n 1
      false, o 2, d undefined, r 1, s undefined]
---*/
import events from "node:events";
class Sub extends Promise {}
let n1 = 0;
const ee1 = new events.EventEmitter();
ee1.once("x", async (v1) => {
  console.log(`a ${v1}`);
  const v2 = await v1;
  console.log(`b ${v2}`);
});
queueMicrotask(() => ee1.emit("x", 1));
ee1.once("x", (v3) => console.log(`c ${v3}`));
setTimeout(() => ee1.emit("x", 1));
new Promise((resolve1) => setTimeout(resolve1, 2)).then((v4) => console.log(`d ${v4}`));
queueMicrotask(() => {
  console.log("e");
  ee1.on("x", (v5) => {
    if (n1++ >= 2) return;
    console.log(`f ${v5}`);
    return new Promise((resolve2) => setTimeout(resolve2, -1));
  });
  ee1.emit("x", 2);
  ee1.once("x", (v6) => console.log(`g ${v6}`));
  queueMicrotask(() => ee1.emit("x", 1));
  ee1.emit("x", 3);
  Promise.resolve(1);
});
process.nextTick((v7) => {
  console.log(`h ${v7}`);
  const ag1 = (async function* () {
    console.log("i");
    const v8 = yield 3;
    console.log(`j ${v8}`);
    const v9 = yield 1;
    console.log(`k ${v7}`);
    await Sub.resolve(2);
    console.log(`l ${v9}`);
  })();
  ag1.next().then((step1) => {
    console.log(`m ${step1.value}`, step1.done);
    return 2;
  });
  ag1.next(1).then((step2) => {
    console.log(`n ${step2.value}`, step2.done);
    Promise.resolve(2).then((v10) => console.log(`o ${v10}`));
  });
}, 1);
process.nextTick(() => {
  console.log("p");
  ee1.once("x", (v11) => {
    console.log(`q ${v11}`);
    (async () => {
      await new Promise((resolve3) => setTimeout(resolve3, 0));
      console.log(`r ${v11}`);
      const v12 = await undefined;
      console.log(`s ${v12}`);
    })();
  });
  queueMicrotask(() => ee1.emit("x", 1));
});
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("t", i));
