/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [f 1, i 1, g 1, g 2, g 3, g 4, g 5, g 6, g 7, g 8, j, a q, a AbortError, b 1, b 1, b 2, b
      2, b 3, b 3, b 4, b 4, t 1, c, d, a e, b 1, b 2, b 3, b 4, h, t 2, r q, a s, b 1, b 2, b
      3, b 4]
  - [f 1, i 1, g 1, g 2, g 3, g 4, g 5, g 6, g 7, g 8, j, a q, a AbortError, b 1, b 1, b 2, b
      2, b 3, b 3, b 4, b 4, t 1, c, d, a e, b 1, b 2, b 3, b 4, h, r q, a s, b 1, b 2, b 3, b
      4, t 2]
  - [f 1, i 1, g 1, g 2, g 3, g 4, g 5, g 6, g 7, g 8, j, a q, a AbortError, b 1, b 1, b 2, b
      2, b 3, b 3, b 4, b 4, r q, a s, b 1, b 2, b 3, b 4, t 1, c, d, a e, b 1, b 2, b 3, b 4,
    h, t 2]
---*/
const timers = require("timers/promises");
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("b", i));
});
const p1 = Promise.resolve(Object.assign(Promise.resolve(1), { constructor: Object }));
p1.then(() => {
  const i1 = setImmediate(() => {
    console.log("c");
    clearImmediate(i1);
    process.nextTick(() => console.log("d"));
    clearImmediate(i1);
    p1.then(() => { throw "e"; });
  });
});
process.nextTick(() => {
  p1.then((v1) => {
    console.log(`f ${v1}`);
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("g", i));
    setImmediate(() => console.log("h"));
  });
  p1.then((v2) => {
    console.log(`i ${v2}`);
    process.nextTick(() => console.log("j"));
    process.nextTick(() => {});
  });
});
timers.setTimeout(2, 1, { signal: AbortSignal.abort() }).then((v3) => {
  console.log(`k ${v3}`);
  process.nextTick(() => console.log("l"));
  const ag1 = (async function* () {
    console.log("m");
    const v4 = yield* [{ then: (resolve1, reject1) => reject1("n") }];
    console.log(`o ${v4}`);
    const v5 = yield v4;
    console.log(`p ${v5}`);
  })();
  ag1.next(1).then(() => {});
  ag1.next();
});
const k1 = Promise.reject("q");
setTimeout(() => k1.catch((e2) => {
  console.log("r", e2.name || e2);
  return Promise.resolve({ then: (resolve2, reject2) => reject2("s") });
}));
setImmediate(function turn(i = 1) {
  console.log("t", i);
  if (i < 2) setImmediate(turn, i + 1);
});
