/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [l 2, a, m, b undefined, c, j undefined, j 2, e undefined, d undefined, f, k, g, h 2, i 1,
    i 2, i 3, n 2]
---*/
const timers = require("timers/promises");
let n1 = 0;
queueMicrotask(async () => {
  console.log("a");
  const v1 = await await Promise.resolve();
  console.log(`b ${v1}`);
  for await (const v2 of (async function* () {
    console.log("c");
    yield { then: (resolve1) => queueMicrotask(() => resolve1(v1)) };
    console.log(`d ${v1}`);
  })()) {
    console.log(`e ${v1}`);
  }
  console.log("f");
});
const t1 = setTimeout(() => {
  console.log("g");
  clearInterval(t1);
  if (n1++ < 2) t1.refresh();
  Promise.resolve(2).then((v3) => {
    console.log(`h ${v3}`);
    (async () => {
      for (let i = 1; i <= 3; i++) console.log("i", await i);
    })();
    return undefined;
  });
}, 0);
const d1 = Promise.withResolvers();
Promise.resolve().then(() => d1.resolve(1));
d1.promise.then(async () => {
  for await (const v4 of [undefined, 2]) {
    console.log(`j ${v4}`);
  }
  console.log("k");
});
t1.refresh();
for (const v5 of [2]) {
  console.log(`l ${v5}`);
  timers.scheduler.yield();
  const f1 = () => {};
  f1();
  f1();
  f1();
  queueMicrotask(async () => {
    console.log("m");
    await new Promise((resolve2) => setTimeout(resolve2, 10));
    console.log(`n ${v5}`);
  });
}
