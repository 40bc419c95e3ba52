/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [b, r, a 1, s 3, a 2, t, a 3, a 4, a 5, a 6, a 7, a 8, x AbortError, c 1, e, l, m, q, y, f,
    h, g, d 1, i 2, n 1, 'z 1,1', 'aa ', p AbortError, v AbortError, ab, j 2, k 1]
---*/
import timers from "node:timers/promises";
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
(async () => {
  console.log("b");
  return await 1;
})();
process.nextTick((v1) => {
  console.log(`c ${v1}`);
  const p1 = Promise.resolve(v1);
  p1.then(async (v2) => console.log(`d ${v2}`));
}, 1);
process.nextTick(() => {
  console.log("e");
  process.nextTick(() => {
    console.log("f");
    process.nextTick(() => console.log("g"));
  });
  process.nextTick(() => console.log("h"));
});
process.nextTick(async () => {
  const v3 = await 2;
  console.log(`i ${v3}`);
  process.nextTick(async () => {
    await v3;
    console.log(`j ${v3}`);
    const v4 = await 1;
    console.log(`k ${v4}`);
  });
});
process.nextTick(() => {
  console.log("l");
  (async () => {
    console.log("m");
    const v5 = await 1;
    console.log(`n ${v5}`);
  })();
});
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => console.log("o"), async (e1) => console.log("p", e1.name || e1));
ac1.signal.addEventListener("abort", () => console.log("q"));
(async () => {
  console.log("r");
  const v6 = await 3;
  console.log(`s ${v6}`);
  const ac2 = new AbortController();
  queueMicrotask(() => ac2.abort());
  ac2.signal.addEventListener("abort", () => console.log("t"));
  timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => console.log("u"), (e2) => console.log("v", e2.name || e2));
  timers.setImmediate(1, { signal: ac2.signal }).then(() => console.log("w"), (e3) => console.log("x", e3.name || e3));
})();
process.nextTick(async () => {
  console.log("y");
  const v7 = await await Promise.all([1, 1]);
  console.log(`z ${v7}`);
  Promise.all([Promise.resolve()]).then((v8) => {
    console.log(`aa ${v8}`);
    process.nextTick(() => console.log("ab"));
  });
});
