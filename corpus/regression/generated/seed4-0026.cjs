/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [o n, t undefined, u 1, u 2, a 1, b, d AbortError, f AbortError, l 1, m, v undefined,
      w undefined]
    exit_code: 2
  - order: [o n, t undefined, u 1, u 2, m, a 1, b, d AbortError, f AbortError, l 1, v undefined,
      w undefined]
    exit_code: 2
---*/
const timers = require("timers/promises");
let n1 = 0;
const k1 = new MessageChannel();
k1.port1.once("message", (v1) => {
  console.log(`a ${v1}`);
  const c1 = new MessageChannel();
  queueMicrotask(() => c1.port1.close());
  c1.port1.postMessage(4);
  queueMicrotask(() => {
    console.log("b");
    process.exitCode = 2;
    c1.port1.on("message", () => {
      if (n1++ >= 3) return;
      c1.port2.postMessage(4);
    });
    c1.port2.postMessage(2);
    const ac1 = new AbortController();
    queueMicrotask(() => ac1.abort());
    timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => console.log("c"), (e1) => console.log("d", e1.name || e1));
    timers.setImmediate(1, { signal: ac1.signal }).then(() => console.log("e"), (e2) => console.log("f", e2.name || e2));
    timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("g"), () => {});
  });
});
k1.port2.postMessage(1);
const t1 = setTimeout(() => {
  console.log("h");
  process.once("beforeExit", async (v2) => {
    console.log(`i ${v2}`);
    await Promise.resolve();
    console.log(`j ${v2}`);
    const v3 = await new Promise((resolve1) => setTimeout(resolve1, 1));
    console.log(`k ${v3}`);
  });
}, 0.5);
const k2 = new MessageChannel();
k2.port1.once("message", (v4) => console.log(`l ${v4}`));
k2.port2.postMessage(1);
clearTimeout(t1);
setTimeout(() => {
  console.log("m");
  t1.unref();
}, 10);
const p1 = Promise.reject("n").catch((e3) => {
  console.log("o", e3.name || e3);
  process.once("uncaughtException", (e4) => {
    console.log("p", e4.name || e4);
    (async () => {
      console.log("q");
      const v5 = await 1;
      console.log(`r ${v5}`);
      return Promise.resolve();
    })();
    queueMicrotask(() => console.log("s"));
  });
});
p1.then((v6) => {
  console.log(`t ${v6}`);
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("u", i));
  process.once("beforeExit", async (v7) => {
    console.log(`v ${v6}`);
    Promise.resolve(v7).then(() => console.log(`w ${v6}`));
  });
  process.once("uncaughtException", () => {});
});
