/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [c, f, d, i 1, j, k 1, m 2, l, g 1, h undefined, b 1, e undefined, n 1, o, p undefined, q
      0, r 0, u 0, t, s]
  - [c, f, d, b 1, e undefined, i 1, j, k 1, n 1, o, m 2, p undefined, l, g 1, h undefined, q
      0, r 0, u 0, t, s]
---*/
import events from "node:events";
import timers from "node:timers/promises";
let n1 = 0, n2 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  Promise.resolve();
});
const i2 = setImmediate(() => {});
const p1 = timers.setTimeout(2, 1).then((v1) => console.log(`b ${v1}`));
process.nextTick(() => {
  console.log("c");
  process.nextTick(() => console.log("d"));
  p1.then((v2) => console.log(`e ${v2}`));
});
process.nextTick(() => {
  console.log("f");
  clearImmediate(i1);
  clearImmediate(i2);
});
setImmediate(async (v3) => {
  console.log(`g ${v3}`);
  const v4 = await Promise.resolve();
  console.log(`h ${v4}`);
}, 1);
Promise.resolve(Promise.resolve());
timers.setTimeout(3, 1);
const k1 = new MessageChannel();
k1.port1.once("message", (v5) => {
  console.log(`i ${v5}`);
  (async () => {
    console.log("j");
    await undefined;
    console.log(`k ${v5}`);
    process.nextTick(() => console.log("l"));
    const v6 = await 2;
    console.log(`m ${v6}`);
    timers.setTimeout(0, 1);
  })();
  clearImmediate(i1);
  p1.then((v7) => {
    console.log(`n ${v5}`);
    (async () => {
      console.log("o");
      await undefined;
      console.log(`p ${v7}`);
    })();
  });
});
k1.port2.postMessage(1);
process.once("beforeExit", async (v8) => {
  console.log(`q ${v8}`);
  await v8;
  console.log(`r ${v8}`);
  setImmediate(() => {
    console.log("s");
    Promise.resolve();
  });
  process.nextTick(() => console.log("t"));
  const v9 = await v8;
  console.log(`u ${v9}`);
});
const ee1 = new events.EventEmitter();
ee1.removeAllListeners("x");
ee1.emit("x", 3);
const i1 = setImmediate(() => {
  console.log("v");
  const c1 = new MessageChannel();
  setImmediate(() => c1.port2.close());
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    process.nextTick(() => console.log("w"));
  };
  c1.port1.postMessage(3);
});
