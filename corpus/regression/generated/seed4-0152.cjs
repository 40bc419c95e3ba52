/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [c, m TypeError, n, p, u, a 1, k 1, v undefined, a 2, k 2, w undefined, a 3, k 3, x,
      a 4, k 4, a 5, a 6, a 7, r AbortError, a 8, e, f 1, f 2, g 1, h, i 2, y aa]
    exit_code: 7
  - order: [c, m TypeError, n, p, u, a 1, k 1, v undefined, a 2, k 2, w undefined, a 3, k 3, x,
      a 4, k 4, a 5, a 6, a 7, r AbortError, a 8, e, f 1, f 2, o 1, g 1, h, i 2, y aa]
    exit_code: 7
  - order: [c, m TypeError, n, p, u, a 1, k 1, v undefined, a 2, k 2, w undefined, a 3, k 3, x,
      a 4, k 4, a 5, a 6, a 7, r AbortError, a 8, e, f 1, f 2, b AbortError, g 1, h, i 2, y aa]
    exit_code: 7
---*/
const events = require("events");
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
(async () => {
  for (let i = 1; i <= 8; i++) console.log("a", await i);
})();
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("b", e1.name || e1);
  return undefined;
});
(async () => {
  console.log("c");
  return await Object.assign(Promise.resolve(1), {
    then(...handlers) {
      console.log("d");
      return Promise.prototype.then.apply(this, handlers);
    },
  });
})();
const t1 = setInterval(() => {
  if (++n2 >= 2) clearInterval(t1);
  console.log("e");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("f", i));
  timers.setTimeout(1, 1, { signal: AbortSignal.timeout(2) });
  const ee1 = new events.EventEmitter();
  ee1.emit("x", 3);
  ee1.removeAllListeners("x");
  return undefined;
}, 0);
const k1 = performance.now() + 2.5;
while (performance.now() < k1) {}
setImmediate(async (v1) => {
  console.log(`g ${v1}`);
  const v2 = await (async () => {
    console.log("h");
    return await 2;
  })();
  console.log(`i ${v2}`);
  setImmediate(() => console.log("j"));
  process.exitCode = 0;
}, 1);
try {
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("k", i));
  throw new TypeError("l");
} catch (e2) {
  console.log("m", e2.name || e2);
  console.log("n");
  timers.setTimeout(1, 1, { signal: AbortSignal.timeout(2) }).then((v3) => console.log(`o ${v3}`));
} finally {
  console.log("p");
}
t1.unref();
const ac1 = new AbortController();
queueMicrotask(() => ac1.abort());
timers.setImmediate(1, { signal: ac1.signal }).then(async () => {
  console.log("q");
  return await 2;
}, (e3) => console.log("r", e3.name || e3));
const ee2 = new events.EventEmitter();
ee2.once("x", (v4) => {
  console.log(`s ${v4}`);
  throw "t";
});
(async () => {
  console.log("u");
  const v5 = await undefined;
  console.log(`v ${v5}`);
  const v6 = await Promise.resolve();
  console.log(`w ${v6}`);
  queueMicrotask(() => console.log("x"));
})();
process.once("uncaughtException", (e4) => {
  console.log("y", e4.name || e4);
  throw e4;
});
setImmediate(() => {
  queueMicrotask(function step(i = 1) {
    console.log("z", i);
    if (i < 3) queueMicrotask(() => step(i + 1));
  });
  throw "aa";
});
