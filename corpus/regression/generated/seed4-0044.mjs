/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [d undefined, b, e, g f, h, l, i undefined, k undefined, m undefined, n, j, o, a 1, c undefined]
  - [d undefined, b, e, g f, h, l, i undefined, k undefined, m undefined, n, a 1, c undefined,
    j, o]
  - [d undefined, b, e, g f, h, l, i undefined, k undefined, m undefined, n, a 1, j, o, c undefined]
---*/
import timers from "node:timers/promises";
const t1 = setTimeout((v1) => console.log(`a ${v1}`), 1, 1);
process.nextTick(() => {
  console.log("b");
  Promise.resolve(new Promise((resolve1) => setTimeout(resolve1, 1)).then((v2) => console.log(`c ${v2}`)).then(1));
  t1.unref();
});
t1.ref();
const p1 = Promise.resolve().then((v3) => console.log(`d ${v3}`));
process.nextTick(() => {
  try {
    console.log("e");
    throw "f";
  } catch (e1) {
    console.log("g", e1.name || e1);
  } finally {
    console.log("h");
    (async () => {
      const v4 = await p1;
      console.log(`i ${v4}`);
    })();
    timers.setImmediate(1, { ref: false }).then(() => console.log("j"));
  }
  p1.then((v5) => console.log(`k ${v5}`));
});
process.nextTick(async () => {
  console.log("l");
  const v6 = await Promise.resolve();
  console.log(`m ${v6}`);
  process.nextTick(async () => {
    console.log("n");
    setImmediate(() => console.log("o"));
  });
});
