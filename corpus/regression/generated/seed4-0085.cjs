/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, q, i h, l, s, m 1, t, m 2, m 3, m 4, c, e, f 1, a n, j undefined, a k]
---*/
const timers = require("timers/promises");
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  timers.setTimeout(3, 1);
});
const t1 = setTimeout(() => console.log("b"), 5);
queueMicrotask(() => {
  process.nextTick(async () => {
    console.log("c");
    Promise.resolve().then(() => k1).catch((e2) => console.log("d", e2.name || e2));
    await undefined;
    var k1 = 1;
    console.log("e");
    const v1 = await 1;
    console.log(`f ${v1}`);
  });
  t1.unref();
});
const p1 = new Promise(() => {
  console.log("g");
  return Promise.reject("h").catch(async (e3) => {
    console.log("i", e3.name || e3);
    const v2 = await timers.scheduler.wait(2);
    console.log(`j ${v2}`);
    return { then: (resolve1, reject1) => reject1("k") };
  });
});
queueMicrotask(async () => {
  console.log("l");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("m", i));
  const v3 = await await Promise.reject("n");
  console.log(`o ${v3}`);
  const v4 = await undefined;
  console.log(`p ${v4}`);
});
process.nextTick(() => {
  console.log("q");
  p1.then((v5) => console.log(`r ${v5}`));
  clearInterval(t1);
  queueMicrotask(() => {
    console.log("s");
    queueMicrotask(async () => console.log("t"));
  });
});
