/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [k 1, l, p, f RangeError, m 1]
    exit_code: 1
---*/
"use strict";
const events = require("events");
const timers = require("timers/promises");
class Sub extends Promise {}
timers.setImmediate(1, { ref: false }).then(() => {
  console.log("a");
  process.once("uncaughtException", (error, origin) => console.log("b", origin));
  return Promise.resolve();
});
const p1 = Promise.reject(new RangeError("c")).then((v1) => {
  console.log(`d ${v1}`);
  throw "e";
});
p1.catch((e1) => {
  console.log("f", e1.name || e1);
  return 2;
});
p1.then((v2) => {
  console.log(`g ${v2}`);
  queueMicrotask(() => console.log("h"));
});
p1.then((v3) => {
  console.log(`i ${v3}`);
  return v3;
});
p1.then((v4) => {
  console.log(`j ${v4}`);
  return 3;
});
Sub.resolve(1).then((v5) => {
  console.log(`k ${v5}`);
  (async () => {
    console.log("l");
    const v6 = await 1;
    console.log(`m ${v6}`);
    return v6;
  })();
}, () => {
  setImmediate(() => {
    console.log("n");
    setImmediate(async () => console.log("o"));
  });
});
queueMicrotask(() => {
  console.log("p");
  p1.then(function (v7) {
    console.log(`q ${v7}`);
    (async () => {
      for (let i = 1; i <= 6; i++) console.log("r", await i);
    })();
    Promise.resolve().then((v8) => console.log(`s ${v8}`));
  });
});
setImmediate(() => {
  console.log("t");
  p1.then(async (v9) => console.log(`u ${v9}`));
  const et1 = new EventTarget();
  events.once(et1, "x").then(() => console.log("v"));
  queueMicrotask(() => et1.dispatchEvent(new Event("x")));
});
setImmediate(function turn(i = 1) {
  console.log("w", i);
  if (i < 2) setImmediate(turn, i + 1);
});
