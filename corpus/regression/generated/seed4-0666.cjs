/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [c, m, m, t 1, f 2 false, t 2, g undefined, t 3, t 4, t 5, t 6, i AbortError, k AbortError,
      t 7, t 8, a AbortError, q undefined, r, a AbortError, b, b]
    exit_code: 2
  - order: [c, m, m, t 1, f 2 false, t 2, g undefined, t 3, t 4, t 5, t 6, i AbortError, k AbortError,
      t 7, t 8, a AbortError, q undefined, r, b, a AbortError, b]
    exit_code: 2
---*/
const timers = require("timers/promises");
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  setTimeout(() => console.log("b"), 5);
});
(async function* () {
  console.log("c");
  const v1 = yield 2;
  console.log(`d ${v1}`);
  const v2 = yield new Promise((resolve1) => setTimeout(resolve1, 10));
  console.log(`e ${v2}`);
})().next().then((step1) => console.log(`f ${step1.value}`, step1.done)).then((v3) => {
  console.log(`g ${v3}`);
  process.nextTick(function () {});
});
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
timers.setImmediate(1, { signal: ac1.signal }).then(function () {
  console.log("h");
}, (e2) => console.log("i", e2.name || e2));
timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("j"), async (e3) => console.log("k", e3.name || e3));
timers.setImmediate(1, { signal: ac1.signal }).then(() => console.log("l"), async () => {});
process.exitCode = 2;
class Sub1 extends Promise {
  static get [Symbol.species]() {
    console.log("m");
    return Promise;
  }
}
Promise.resolve(Sub1.resolve(timers.setTimeout(1, 1, { signal: AbortSignal.timeout(1) }))).then((v4) => {
  console.log(`n ${v4}`);
  Promise.resolve(Sub1.resolve(v4)).then((v5) => {
    console.log(`o ${v5}`);
    process.nextTick(async () => console.log("p"));
  });
});
Promise.resolve(Sub1.resolve(new Promise((resolve2) => setTimeout(resolve2, 2)))).then((v6) => {
  console.log(`q ${v6}`);
  (async () => {
    console.log("r");
    await timers.setTimeout(3, 1, { signal: AbortSignal.timeout(2) });
    console.log(`s ${v6}`);
  })();
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("t", i));
