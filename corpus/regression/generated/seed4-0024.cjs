/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [k 2, p, t 1, f, t 2, l 1, q 1, o Error]
    exit_code: 1
---*/
const timers = require("timers/promises");
const ac1 = new AbortController();
setImmediate(() => ac1.abort());
timers.setImmediate(1, { signal: ac1.signal }).then(async () => {
  console.log("a");
  return await Promise.resolve();
}, (e1) => console.log("b", e1.name || e1));
timers.setTimeout(1, 1, { signal: ac1.signal }).then(async () => {
  console.log("c");
  const v1 = await Promise.resolve();
  console.log(`d ${v1}`);
  return await 2;
}, (e2) => console.log("e", e2.name || e2));
process.nextTick(() => {
  queueMicrotask(async () => {
    console.log("f");
    const v2 = await { then: (resolve1) => resolve1({ then: (resolve2, reject1) => reject1("g") }) };
    console.log(`h ${v2}`);
  });
});
timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("i"), (e3) => console.log("j", e3.name || e3));
const p1 = Promise.resolve(2).then(async (v3) => {
  console.log(`k ${v3}`);
  return await 1;
});
p1.then((v4) => {
  console.log(`l ${v4}`);
  Promise.reject(new Error("m")).then(() => {
    console.log(`n ${v4}`);
    p1.then(() => {});
  }, (e4) => console.log("o", e4.name || e4));
  return 3;
});
queueMicrotask(() => {
  console.log("p");
  p1.then((v5) => console.log(`q ${v5}`));
});
timers.setTimeout(0, 1).then((v6) => {
  console.log(`r ${v6}`);
  Promise.resolve(2);
}).finally(() => console.log("s"));
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("t", i));
