/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a 1, i, k, o, s, a 2, j 1, a 3, j 2, a 4, j 3, a 5, a 6, a 7, a 8, q, r, t 1, u 1, u 2, v
      1, x 1, u 3, w 1, u 4, u 5, u 6, l 1, m, m, m, b, g true, n, h, b, g true, n, h, p 0]
  - [a 1, i, k, o, s, a 2, j 1, a 3, j 2, a 4, j 3, a 5, a 6, a 7, a 8, t 1, u 1, u 2, v 1, x
      1, u 3, w 1, u 4, u 5, u 6, q, r, l 1, m, m, m, b, g true, n, h, b, g true, n, h, p 0]
  - [a 1, i, k, o, s, a 2, j 1, a 3, j 2, a 4, j 3, a 5, a 6, a 7, a 8, t 1, u 1, u 2, v 1, x
      1, u 3, w 1, u 4, u 5, u 6, l 1, q, r, m, m, m, b, g true, n, h, b, g true, n, h, p 0]
---*/
import timers from "node:timers/promises";
let n1 = 0, n2 = 0, n3 = 0, n4 = 0, n5 = 0;
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
process.on("beforeExit", () => {
  if (n1++ >= 2) return;
  console.log("b");
  const g1 = (function* () {
    console.log("c");
    const v1 = yield Promise.resolve();
    console.log(`d ${v1}`);
    const v2 = yield 3;
    console.log(`e ${v2}`);
    queueMicrotask(() => console.log("f"));
  })();
  console.log("g", g1.return(2).done);
  const t1 = setInterval(() => {
    if (++n2 >= 1) clearInterval(t1);
    console.log("h");
  }, 1);
});
queueMicrotask(() => {
  console.log("i");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("j", i));
});
const p1 = timers.scheduler.wait(1);
queueMicrotask(() => {
  console.log("k");
  timers.setTimeout(3, 1).then((v3) => {
    console.log(`l ${v3}`);
    const t2 = setInterval(() => {
      if (++n3 >= 3) clearInterval(t2);
      console.log("m");
    }, 5);
  });
  process.on("beforeExit", () => {
    if (n4++ >= 2) return;
    console.log("n");
    timers.setTimeout(3, 1).then(() => {
      Promise.resolve();
    });
  });
});
Promise.resolve();
const p2 = p1.then(() => undefined);
queueMicrotask(() => {
  console.log("o");
  process.on("exit", (code) => console.log("p", code));
  const t3 = setInterval(() => {
    if (++n5 >= 1) clearInterval(t3);
    console.log("q");
    queueMicrotask(() => console.log("r"));
  }, 1);
  console.log("s");
  p2;
  Promise.resolve();
});
timers.setTimeout(2, 1).then((v4) => {
  console.log(`t ${v4}`);
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("u", i));
  const d1 = Promise.withResolvers();
  queueMicrotask(() => d1.resolve(1));
  d1.promise.then((v5) => {
    console.log(`v ${v5}`);
    d1.promise.then(() => console.log(`w ${v4}`));
  });
  d1.promise.then((v6) => {
    console.log(`x ${v6}`);
    queueMicrotask(() => {});
  });
  Promise.resolve();
});
