/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [k 1, n, o, w 1, c 1, p 1, s 1, u]
    exit_code: 1
---*/
const events = require("events");
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  setTimeout(() => console.log("b"), 0);
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("c", i));
Promise.resolve().then(() => x1).then(async (v2) => {
  for await (const v1 of [v2, { then: (resolve1, reject1) => reject1("d") }, 2]) {
    console.log(`e ${v1}`);
  }
  console.log("f");
  for await (const v3 of [{ then: (resolve2, reject2) => reject2(new RangeError("g")) }]) {
    console.log(`h ${v3}`);
  }
  console.log("i");
}, (e2) => console.log("j", e2.name || e2));
let x1 = 1;
console.log("k", x1++);
if (x1++ < 2) {
  console.log("l");
  process.once("rejectionHandled", () => console.log("m"));
} else {
  console.log("n");
}
setImmediate(() => (x1 += 1));
if (x1++ > 0) {
  console.log("o");
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("p", i));
  setImmediate(() => console.log("q"));
} else {
  console.log("r");
}
const ee1 = new events.EventEmitter();
ee1.once("x", (v4) => {
  console.log(`s ${v4}`);
  throw "t";
});
Promise.resolve().then(() => ee1.emit("x", 1));
queueMicrotask(() => {
  console.log("u");
  throw "v";
});
process.nextTick(async (v5) => {
  console.log(`w ${v5}`);
  const v6 = await v5;
  console.log(`x ${v6}`);
  for await (const v7 of [2, 2]) {
    console.log(`y ${v7}`);
  }
  console.log("z");
}, 1);
