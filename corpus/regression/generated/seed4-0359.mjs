/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [b, j, l, k, c 1, f AbortError, h AbortError, m 1, n 1, o 1, o undefined, p, a 1, a 2, a 3]
---*/
import timers from "node:timers/promises";
setImmediate(function turn(i = 1) {
  console.log("a", i);
  if (i < 3) setImmediate(turn, i + 1);
});
const p1 = (async () => {
  console.log("b");
  return await Object.assign(Promise.resolve(1), { constructor: Object });
})();
p1.then((v1) => console.log(`c ${v1}`));
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
timers.setImmediate(1, { signal: ac1.signal }).then(async () => {
  console.log("d");
  const v2 = await Promise.resolve();
  console.log(`e ${v2}`);
}, (e1) => console.log("f", e1.name || e1));
timers.setTimeout(1, 1, { signal: ac1.signal }).then(function () {
  console.log("g");
}, (e2) => console.log("h", e2.name || e2));
timers.setImmediate(1, { signal: ac1.signal }).then(async () => {
  console.log("i");
  return await Promise.resolve();
}, function () {});
queueMicrotask(() => {
  console.log("j");
  queueMicrotask(() => console.log("k"));
});
queueMicrotask(() => {
  console.log("l");
  const k1 = new MessageChannel();
  k1.port1.once("message", async (v3) => {
    console.log(`m ${v3}`);
    const v5 = await v3;
    console.log(`n ${v3}`);
    for await (const v4 of [v5, undefined]) {
      console.log(`o ${v4}`);
    }
    console.log("p");
  });
  k1.port2.postMessage(1);
});
