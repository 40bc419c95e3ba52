/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, q, v, h, l, m, r, b, s, j, o, p, w, i 1, c undefined, d, t, k undefined, x, i 2, e undefined,
    f 1, z undefined, i 3, n, aa, u]
---*/
let n1 = 0, n2 = 0, n3 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  f1();
  function f1() {}
  f1();
  f1();
  f1();
});
queueMicrotask(async () => {
  console.log("b");
  const v1 = await (async () => {})();
  console.log(`c ${v1}`);
  (async () => {
    console.log("d");
    const v2 = await Promise.resolve();
    console.log(`e ${v2}`);
  })();
  const v3 = await 1;
  console.log(`f ${v3}`);
});
process.nextTick(() => {
  console.log("g");
  process.nextTick(() => {
    console.log("h");
    for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("i", i));
    process.nextTick(() => {}, 1);
  });
  queueMicrotask(() => {
    console.log("j");
    Promise.resolve().then((v4) => console.log(`k ${v4}`));
  });
  process.nextTick(() => console.log("l"));
});
process.nextTick(() => {
  process.nextTick(() => {
    console.log("m");
    queueMicrotask(() => process.nextTick(() => console.log("n")));
  });
  queueMicrotask(async () => console.log("o"));
  queueMicrotask(() => console.log("p"));
});
process.nextTick(() => {
  console.log("q");
  process.nextTick(() => console.log("r"));
});
queueMicrotask(() => {
  console.log("s");
  queueMicrotask(() => console.log("t"));
  const t1 = setInterval(() => {
    if (++n2 >= 1) clearInterval(t1);
    console.log("u");
  }, 2);
});
process.nextTick(() => {
  console.log("v");
  queueMicrotask(async () => {
    console.log("w");
    try {
      await 2;
      console.log("x");
    } catch (e2) {
      console.log("y", e2.name || e2);
    }
    const v5 = await undefined;
    console.log(`z ${v5}`);
  });
});
const t2 = setInterval(() => {
  if (++n3 >= 1) clearInterval(t2);
  console.log("aa");
  return Promise.resolve();
}, 2);
