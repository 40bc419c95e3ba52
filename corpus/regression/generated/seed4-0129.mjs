/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [h, a 1, a 2, v u, w, t, c AbortError, e AbortError, g AbortError]
---*/
import timers from "node:timers/promises";
(async () => {
  for (let i = 1; i <= 2; i++) console.log("a", await i);
})();
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
timers.setTimeout(1, 1, { signal: ac1.signal }).then(async () => console.log("b"), (e1) => console.log("c", e1.name || e1));
timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("d"), (e2) => console.log("e", e2.name || e2));
timers.setTimeout(1, 1, { signal: ac1.signal }).then(async () => console.log("f"), (e3) => console.log("g", e3.name || e3));
Promise.try(() => {
  console.log("h");
  timers.setImmediate(1, { signal: ac1.signal }).then(() => console.log("i"), async () => {});
});
process.once("rejectionHandled", async () => {
  console.log("j");
  const v1 = await undefined;
  console.log(`k ${v1}`);
  const ag1 = (async function* () {
    console.log("l");
    for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("m", i));
    yield 3;
    console.log(`n ${v1}`);
    const v2 = yield timers.setTimeout(5, 1);
    console.log(`o ${v2}`);
  })();
  ag1.next().then((step1) => {
    console.log(`p ${step1.value}`, step1.done);
    try {
      console.log("q");
    } catch (e4) {
      console.log("r", e4.name || e4);
    } finally {
      console.log("s");
    }
  });
});
process.nextTick(() => console.log("t"));
new Promise((resolve1, reject1) => {
  Promise.resolve().then(() => reject1("u"));
}).catch((e5) => {
  console.log("v", e5.name || e5);
  queueMicrotask(() => console.log("w"));
});
