/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, m, p 1, a, e 1, p 2, e 2, p 3, e 3, p 4, b, e 4, p 5, p 6, n, c 1, f, g 3, o]
  - [d, m, p 1, a, e 1, p 2, e 2, p 3, e 3, p 4, b, e 4, p 5, p 6, n, c 1, o]
---*/
const fs = require("fs");
let n1 = 0, n2 = 0;
const p1 = Promise.any([3, 1]).finally(() => console.log("a")).finally(() => {
  console.log("b");
  process.nextTick((v1) => console.log(`c ${v1}`), 1);
});
queueMicrotask(() => {
  console.log("d");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("e", i));
});
fs.readFile(__filename, () => {
  console.log("f");
  p1.then((v2) => {
    console.log(`g ${v2}`);
    const i1 = setImmediate(() => {
      console.log("h");
      i1.ref();
      const et1 = new EventTarget();
      et1.addEventListener("x", () => {
        if (n1++ >= 2) return;
        console.log("i");
      });
      et1.dispatchEvent(new Event("x"));
      et1.addEventListener("x", () => {
        if (n2++ >= 2) return;
        console.log("j");
      });
      et1.dispatchEvent(new Event("x"));
    });
  });
});
const c1 = new MessageChannel();
setImmediate(() => c1.port1.close());
c1.port1.once("close", () => console.log("k"));
process.once("beforeExit", (v3) => console.log(`l ${v3}`));
queueMicrotask(() => {
  console.log("m");
  process.nextTick(() => console.log("n"));
  setImmediate(() => {
    console.log("o");
    process.exit(0);
  });
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("p", i));
