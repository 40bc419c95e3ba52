/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, c 1, c 2, c 3, o, c 4, n AbortError, l, d undefined]
  - [e, c 1, c 2, c 3, o, c 4, n AbortError, d undefined, l]
---*/
const timers = require("timers/promises");
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  queueMicrotask(() => console.log("b"));
});
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("c", i));
timers.scheduler.wait(2).then((v1) => {
  console.log(`d ${v1}`);
  return new Promise((resolve1) => setTimeout(resolve1, 5));
});
const ag1 = (async function* () {
  console.log("e");
  const v2 = yield 1;
  console.log(`f ${v2}`);
  Promise.reject(new Error("g")).catch((e2) => console.log("h", e2.name || e2)).then((v3) => {
    console.log(`i ${v2}`);
    const ag2 = (async function* () {
      yield 3;
      console.log(`j ${v3}`);
    })();
    ag2.next().then((step1) => console.log(`k ${step1.value}`, step1.done));
  });
})();
ag1.next(1).then(() => {
  setImmediate(() => console.log("l"));
  const ac1 = new AbortController();
  Promise.resolve().then(() => ac1.abort());
  timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("m"), (e3) => console.log("n", e3.name || e3));
  ac1.signal.addEventListener("abort", () => console.log("o"));
  timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => console.log("p"), () => {});
});
process.once("uncaughtException", (e4) => {
  console.log("q", e4.name || e4);
  const t1 = setTimeout(() => {
    console.log("r");
    clearInterval(t1);
  }, 1);
});
