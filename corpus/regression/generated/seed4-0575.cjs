/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, i, m AbortError, o 1, o 2, c, n, 'a ,,', e undefined, j undefined, 'b ,,', f]
  - [d, i, m AbortError, o 1, o 2, 'a ,,', e undefined, j undefined, c, n, 'b ,,', f]
---*/
const timers = require("timers/promises");
let n1 = 0;
const p1 = Promise.all([{ then: (resolve1) => resolve1(undefined) }, { then: (resolve2) => process.nextTick(() => resolve2(undefined)) }, new Promise((resolve3) => setTimeout(resolve3, 2))]).then((v1) => {
  console.log(`a ${v1}`);
  const d1 = Promise.withResolvers();
  setImmediate(() => d1.resolve(1));
  d1.promise.then(() => console.log(`b ${v1}`));
  d1.promise.then(() => {});
});
const i1 = setImmediate(() => console.log("c"));
try {
  console.log("d");
  p1.then((v2) => {
    console.log(`e ${v2}`);
    process.on("beforeExit", () => {
      if (n1++ >= 2) return;
    });
    setImmediate(async () => console.log("f"));
  });
} catch (e1) {
  console.log("g", e1.name || e1);
  timers.setTimeout(1, 1);
  setImmediate(async () => console.log("h"));
}
i1.unref();
(async () => {
  console.log("i");
  const v3 = await p1;
  console.log(`j ${v3}`);
  return await timers.setTimeout(2, 1);
})();
i1.unref();
timers.setTimeout(3, 1, { signal: AbortSignal.abort() }).then((v4) => {
  console.log(`k ${v4}`);
  queueMicrotask(() => console.log("l"));
  const k1 = Date.now() + 6;
  while (Date.now() < k1) {}
}, (e2) => {
  console.log("m", e2.name || e2);
  setImmediate(async () => console.log("n"));
});
queueMicrotask(function step(i = 1) {
  console.log("o", i);
  if (i < 2) queueMicrotask(() => step(i + 1));
});
