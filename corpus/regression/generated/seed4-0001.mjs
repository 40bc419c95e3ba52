/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a, c, g, m RangeError, n 1, p, b undefined, o 1, o 2, o 3, o 4, o 5, o 6, q 1, r, u 1, d
      1, f e, h undefined, i undefined, j 3, s 1, t undefined]
---*/
import timers from "node:timers/promises";
queueMicrotask(() => {
  (async () => {
    console.log("a");
    const v1 = await await Promise.resolve();
    console.log(`b ${v1}`);
  })();
});
queueMicrotask(async () => {
  console.log("c");
  const v2 = await await timers.setTimeout(0, 1);
  console.log(`d ${v2}`);
  Promise.reject("e").catch(async (e1) => console.log("f", e1.name || e1));
});
queueMicrotask(async () => {
  console.log("g");
  const v3 = await await new Promise((resolve1) => setTimeout(resolve1, 0));
  console.log(`h ${v3}`);
  await 3;
  console.log(`i ${v3}`);
  const v4 = await 3;
  console.log(`j ${v4}`);
});
Promise.reject(new RangeError("k")).then((v5) => {
  console.log(`l ${v5}`);
  return 3;
}, (e2) => {
  console.log("m", e2.name || e2);
  return 1;
}).then((v6) => {
  console.log(`n ${v6}`);
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("o", i));
  console.log("p");
  return v6;
});
Promise.resolve();
timers.setTimeout(1, 1).then((v7) => {
  console.log(`q ${v7}`);
  queueMicrotask(async () => {
    console.log("r");
    await await timers.setTimeout(0, 1);
    console.log(`s ${v7}`);
    const v8 = await Promise.resolve();
    console.log(`t ${v8}`);
  });
  const c1 = new MessageChannel();
  setTimeout(() => c1.port2.close(), 12);
  c1.port1.close();
  Promise.resolve().then(() => console.log(`u ${v7}`));
});
