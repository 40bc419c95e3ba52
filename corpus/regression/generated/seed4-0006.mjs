/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [b 2, n, a 1, o 1, a 2, a 3, u 1 false, a 4, k, m, l 1, l 2, l 3, l 4, l 5, l 6, d, e, h,
    f, i undefined, g, c, j undefined]
  - [b 2, n, a 1, o 1, a 2, a 3, u 1 false, a 4, k, m, l 1, l 2, l 3, l 4, l 5, l 6, d, c, e,
    h, f, i undefined, g, j undefined]
  - [b 2, n, a 1, o 1, a 2, a 3, u 1 false, a 4, k, m, l 1, l 2, l 3, l 4, l 5, l 6, c, d, e,
    h, f, i undefined, g, j undefined]
---*/
import events from "node:events";
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
const ee1 = new events.EventEmitter();
ee1.on("x", (v1) => {
  if (n1++ >= 2) return;
  console.log(`b ${v1}`);
  setTimeout(() => console.log("c"), 10);
  return v1;
});
ee1.emit("x", 2);
setTimeout(() => console.log("d"), 1);
setTimeout(() => {
  console.log("e");
  queueMicrotask(() => {
    console.log("f");
    Promise.resolve();
    process.nextTick(() => console.log("g"));
  });
  (async () => {
    console.log("h");
    const v2 = await Promise.resolve();
    console.log(`i ${v2}`);
    const v3 = await new Promise((resolve1) => setTimeout(resolve1, 10));
    console.log(`j ${v3}`);
  })();
}, 2);
process.nextTick(() => {
  console.log("k");
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("l", i));
  console.log("m");
});
const ag1 = (async function* () {
  console.log("n");
  const v4 = yield 2;
  console.log(`o ${v4}`);
  const v6 = yield 1;
  console.log(`p ${v4}`);
  setTimeout(async () => {
    console.log("q");
    await Promise.resolve();
    console.log(`r ${v4}`);
    for await (const v5 of [v6]) {
      console.log(`s ${v6}`);
    }
    console.log("t");
  }, 0);
})();
ag1.next(1).then(() => undefined);
ag1.next(1).then((step1) => console.log(`u ${step1.value}`, step1.done));
