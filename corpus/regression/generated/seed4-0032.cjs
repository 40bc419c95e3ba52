/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, f, o, r, y 1, k 3, s 1, t, y 2, l undefined, s 2, y 3, m undefined, s 3, y 4, p undefined,
    q undefined, x undefined, u undefined, h, a 1, c, e, e, g, i, j 1, j 2, j 3, j 4, j 5, j 6,
    j 7, j 8, b]
  - [d, f, o, r, y 1, k 3, s 1, t, y 2, l undefined, s 2, y 3, m undefined, s 3, y 4, p undefined,
    q undefined, x undefined, u undefined, a 1, c, e, e, g, i, j 1, j 2, j 3, j 4, j 5, j 6, j
      7, j 8, h, b]
  - [d, f, o, r, y 1, k 3, s 1, t, y 2, l undefined, s 2, y 3, m undefined, s 3, y 4, p undefined,
    q undefined, x undefined, u undefined, a 1, c, e, e, g, i, j 1, j 2, j 3, j 4, j 5, j 6, j
      7, j 8, b, h]
---*/
const events = require("events");
const fs = require("fs");
let n1 = 0;
setImmediate((v1) => {
  console.log(`a ${v1}`);
  setImmediate(() => console.log("b"));
}, 1);
setImmediate(() => console.log("c"));
queueMicrotask(() => console.log("d"));
const ee1 = new events.EventEmitter();
ee1.on("x", () => {
  if (n1++ >= 2) return;
  setImmediate(() => {
    console.log("e");
    queueMicrotask(() => {});
  });
});
ee1.emit("x", 2);
ee1.emit("x", 3);
queueMicrotask(() => {
  console.log("f");
  setImmediate(() => console.log("g"));
  fs.readFile(__filename, () => console.log("h"));
  setImmediate(() => {
    console.log("i");
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("j", i));
  });
});
const p1 = Promise.all([3]).then((v2) => console.log(`k ${v2}`)).then((v3) => console.log(`l ${v3}`)).then((v4) => {
  console.log(`m ${v4}`);
  process.once("rejectionHandled", () => console.log("n"));
});
queueMicrotask(() => {
  console.log("o");
  p1.then((v5) => console.log(`p ${v5}`));
  p1.then((v6) => console.log(`q ${v6}`));
});
queueMicrotask(() => {
  console.log("r");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("s", i));
  queueMicrotask(() => {
    console.log("t");
    p1.then((v7) => console.log(`u ${v7}`));
    process.once("unhandledRejection", (reason, promise) => promise.catch((e1) => {
      console.log("v", e1.name || e1);
      queueMicrotask(() => console.log("w"));
    }));
  });
  p1.then((v8) => console.log(`x ${v8}`));
});
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("y", i));
