/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, e, f, i, q, v, b 1, u, aa 1, b 2, g undefined, h, j 1, aa 2, b 3, aa 3, b 4, j 2, aa 4,
    b 5, aa 5, b 6, k, aa 6, l 1, n, o 1, p 1, r undefined, s undefined, s undefined, s 2, t,
    m 1, w 1, x 1, y, z]
  - [a, e, f, i, q, v, b 1, u, aa 1, b 2, g undefined, h, j 1, aa 2, b 3, aa 3, b 4, j 2, aa 4,
    b 5, aa 5, b 6, k, aa 6, l 1, n, o 1, p 1, r undefined, s undefined, s undefined, s 2, t,
    w 1, m 1, x 1, y, z]
  - [a, e, f, i, q, v, b 1, u, aa 1, b 2, g undefined, h, j 1, aa 2, b 3, aa 3, b 4, j 2, aa 4,
    b 5, aa 5, b 6, k, aa 6, w 1, l 1, n, o 1, p 1, r undefined, s undefined, s undefined, s 2,
    t, x 1, y, m 1, z]
  - [a, e, f, i, q, v, b 1, u, aa 1, b 2, g undefined, h, j 1, aa 2, b 3, aa 3, b 4, j 2, aa 4,
    b 5, aa 5, b 6, k, aa 6, w 1, l 1, n, o 1, p 1, r undefined, s undefined, s undefined, s 2,
    t, x 1, y, z, m 1]
---*/
const timers = require("timers/promises");
let n1 = 0;
try {
  console.log("a");
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("b", i));
} catch (e1) {
  console.log("c", e1.name || e1);
  setImmediate(() => console.log("d"));
} finally {
  console.log("e");
}
(async () => {
  console.log("f");
  const v1 = await await Promise.resolve();
  console.log(`g ${v1}`);
  return Promise.try(() => console.log("h"));
})();
const d1 = Promise.withResolvers();
setImmediate(() => d1.resolve(1));
(async () => {
  console.log("i");
  for await (const v2 of [1, 2]) {
    console.log(`j ${v2}`);
  }
  console.log("k");
  const v3 = await d1.promise;
  console.log(`l ${v3}`);
  setImmediate(() => console.log(`m ${v3}`), 1);
  (async () => {
    console.log("n");
    await 2;
    console.log(`o ${v3}`);
  })();
})();
timers.setImmediate(1).then((v4) => console.log(`p ${v4}`));
(async () => {
  console.log("q");
  const v5 = await timers.scheduler.yield();
  console.log(`r ${v5}`);
  for await (const v6 of [undefined, v5, 2]) {
    console.log(`s ${v6}`);
  }
  console.log("t");
})();
queueMicrotask(() => console.log("u"));
(async () => {
  console.log("v");
  for await (const v7 of timers.setInterval(2, 1)) {
    if (n1++ >= 1) break;
    console.log(`w ${v7}`);
    setImmediate((v8) => {
      console.log(`x ${v8}`);
      queueMicrotask(() => console.log("y"));
    }, 1);
  }
  console.log("z");
  return Object.assign(Promise.resolve(1), { constructor: Object });
})();
d1.promise.then(() => Promise.resolve());
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("aa", i));
