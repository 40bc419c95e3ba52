/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [c]
    exit_code: 1
---*/
const timers = require("timers/promises");
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  setImmediate(() => console.log("b"));
});
process.nextTick(() => {
  console.log("c");
  const f1 = () => {};
  f1();
  throw "d";
});
process.once("unhandledRejection", (e2) => {
  console.log("e", e2.name || e2);
  process.nextTick(() => console.log("f"));
  process.nextTick((v1) => console.log(`g ${v1}`), 1);
  const ac1 = new AbortController();
  process.nextTick(() => ac1.abort());
  ac1.abort();
  timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("h"), () => console.log("i", e2.name || e2));
  timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => console.log("j"), () => console.log("k", e2.name || e2));
});
const p1 = Promise.race([timers.setTimeout(5, 1)]).then((v2) => {
  console.log(`l ${v2}`);
  return v2;
});
p1.then((v3) => {
  console.log(`m ${v3}`);
  process.nextTick(() => console.log("n"));
});
process.nextTick(() => {
  process.nextTick(() => {
    p1.then((v4) => {
      console.log(`o ${v4}`);
      throw "p";
    });
  });
  setImmediate(() => {
    console.log("q");
    const p2 = Promise.reject("r");
    p2.catch(() => {});
    p1.then((v5) => {
      console.log(`s ${v5}`);
      queueMicrotask(() => console.log("t"));
    });
  });
});
process.nextTick(() => {
  console.log("u");
  p1.then((v6) => {
    console.log(`v ${v6}`);
    for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("w", i));
  });
  process.nextTick(() => console.log("x"));
});
Promise.reject("y").then((v7) => {
  console.log(`z ${v7}`);
  process.nextTick(() => {});
}, (e3) => console.log("aa", e3.name || e3));
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("ab", i));
