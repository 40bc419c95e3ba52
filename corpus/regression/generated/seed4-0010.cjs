/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [a, g b, r 1, r 2, r 3, n 1, o 1, p]
    exit_code: 2
  - order: [a, g b, r 1, r 2, r 3, n 1, o 1, p, q]
    exit_code: 2
---*/
"use strict";
const timers = require("timers/promises");
const p1 = timers.setTimeout(3, 1);
process.exitCode = 0;
new Promise((resolve1, reject1) => {
  console.log("a");
  reject1("b");
  setImmediate(() => reject1("c"));
}).then(function (v1) {
  console.log(`d ${v1}`);
  (async () => {
    console.log("e");
    await timers.setTimeout(3, 1);
    console.log(`f ${v1}`);
    return await await Promise.resolve();
  })();
}, async (e1) => console.log("g", e1.name || e1));
process.once("uncaughtException", (e2) => {
  console.log("h", e2.name || e2);
  setImmediate((v2) => {
    console.log(`i ${v2}`);
    try {
      console.log("j");
      p1.then(() => console.log(`k ${v2}`));
    } finally {
      console.log("l");
      queueMicrotask(async () => console.log("m"));
    }
  }, 1);
});
p1.then(async (v3) => {
  console.log(`n ${v3}`);
  await 1;
  console.log(`o ${v3}`);
  for await (const v4 of [2, 1]) {}
  console.log("p");
  process.exitCode = 2;
  timers.setTimeout(3, 1, { ref: false }).then(() => console.log("q"));
});
queueMicrotask(function step(i = 1) {
  console.log("r", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
