/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e 0, i, e 1, i, f, f, k, m, j 0, j 1, n 1, h, h, p, g, g, q 1, r]
---*/
const timers = require("timers/promises");
let n1 = 0;
process.once("unhandledRejection", (reason, promise) => promise.catch((e1) => {
  console.log("a", e1.name || e1);
  setImmediate(async () => {
    console.log("b");
    const v1 = await 2;
    console.log(`c ${v1}`);
  });
  process.nextTick(() => console.log("d"));
}));
for (let v2 = 0; v2 < 2; v2++) {
  console.log(`e ${v2}`);
  process.nextTick(() => {
    console.log("f");
    setImmediate(async () => console.log("g"));
  });
  setImmediate(() => console.log("h"));
  (async () => {
    console.log("i");
    await 1;
    console.log(`j ${v2}`);
  })();
}
process.nextTick(() => {
  console.log("k");
  const i1 = setImmediate(() => {
    console.log("l");
    Promise.resolve();
  });
  async function f1() {
    console.log("m");
    const v3 = await 1;
    console.log(`n ${v3}`);
  }
  f1();
  process.on("unhandledRejection", (e2) => {
    if (n1++ >= 4) return;
    console.log("o", e2.name || e2);
  });
  for (let v4 = 0; v4 < 2; v4++) {}
  clearImmediate(i1);
});
const i2 = setImmediate(async () => {
  console.log("p");
  const v5 = await timers.setTimeout(2, 1);
  console.log(`q ${v5}`);
  clearImmediate(i2);
  setImmediate(() => {});
  process.nextTick(() => console.log("r"));
});
