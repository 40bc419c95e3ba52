/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, h, k, l, c 1, d, f, e, g, j 3, m 3]
  - [i, h, k, c 1, d, f, e, g, j 3, m 3, l]
---*/
const events = require("events");
const timers = require("timers/promises");
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  const ee1 = new events.EventEmitter();
  ee1.once("x", (v1) => console.log(`b ${v1}`));
  queueMicrotask(() => ee1.emit("x", 1));
});
const p1 = timers.setTimeout(0, 1).then((v2) => {
  console.log(`c ${v2}`);
  try {
    console.log("d");
    queueMicrotask(() => {
      console.log("e");
      Promise.resolve();
    });
    return undefined;
  } finally {
    console.log("f");
    queueMicrotask(() => console.log("g"));
    return 3;
  }
});
process.nextTick(() => {
  queueMicrotask(() => {
    console.log("h");
    const p2 = p1;
    p2;
  });
});
queueMicrotask(() => {
  console.log("i");
  p1.then((v3) => {
    console.log(`j ${v3}`);
    setTimeout(() => {}, 0);
  });
  queueMicrotask(() => {
    console.log("k");
    setImmediate(() => console.log("l"));
  });
  p1.then((v4) => console.log(`m ${v4}`));
});
