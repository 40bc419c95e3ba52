/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, b, c, e 4, f 4, d 4, q 1, q 2, a undefined, h undefined, i undefined, j, l, m 0, n undefined,
    n undefined, n 1, o, p 0]
  - [g, b, c, e 4, f 4, d 4, q 1, a undefined, h undefined, i undefined, j, l, q 2, m 0, n undefined,
    n undefined, n 1, o, p 0]
  - [g, a undefined, h undefined, i undefined, j, l, b, c, e 4, f 4, d 4, q 1, q 2, m 0, n undefined,
    n undefined, n 1, o, p 0]
---*/
const events = require("events");
const p1 = new Promise((resolve1) => setTimeout(resolve1, 2)).then((v1) => {
  console.log(`a ${v1}`);
  return v1;
});
const i1 = setImmediate(() => {
  console.log("b");
  queueMicrotask(() => console.log("c"));
});
i1.unref();
const ee1 = new events.EventEmitter();
events.once(ee1, "x").then((v2) => console.log(`d ${v2}`));
setImmediate(() => ee1.emit("x", 4));
ee1.once("x", (v3) => console.log(`e ${v3}`));
setImmediate(() => ee1.emit("x", 1));
ee1.once("x", (v4) => console.log(`f ${v4}`));
setImmediate(() => ee1.emit("x", 1));
process.nextTick(() => {
  console.log("g");
  p1.then(async (v5) => {
    console.log(`h ${v5}`);
    for await (const v6 of [2]) {
      console.log(`i ${v5}`);
    }
    console.log("j");
    Promise.resolve().then(() => k1).catch((e1) => console.log("k", e1.name || e1));
    await v5;
    var k1 = 1;
    console.log("l");
  });
});
process.once("beforeExit", (v7) => {
  console.log(`m ${v7}`);
  (async () => {
    for await (const v8 of [undefined, undefined, 1]) {
      console.log(`n ${v8}`);
    }
    console.log("o");
    await 2;
    console.log(`p ${v7}`);
  })();
});
setImmediate(function turn(i = 1) {
  console.log("q", i);
  if (i < 2) setImmediate(turn, i + 1);
});
