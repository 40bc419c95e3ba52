/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [o, a, c undefined, y 1, e undefined false, w 2 true, y 2, b undefined, y 3, y 4, y 5, v 2
      false, j, n, f, h, i, g, i, d undefined, k undefined true, l 1]
---*/
const timers = require("timers/promises");
let n1 = 0;
queueMicrotask(async () => {
  console.log("a");
  const v1 = await await Promise.resolve();
  console.log(`b ${v1}`);
});
const ag1 = (async function* () {
  const v2 = yield undefined;
  console.log(`c ${v2}`);
  const v3 = yield* [1, 2];
  console.log(`d ${v3}`);
})();
ag1.next().then((step1) => {
  console.log(`e ${step1.value}`, step1.done);
  setImmediate(() => {
    console.log("f");
    queueMicrotask(() => console.log("g"));
    const et1 = new EventTarget();
    et1.addEventListener("x", () => console.log("h"), { once: true });
    queueMicrotask(() => et1.dispatchEvent(new Event("x")));
    et1.addEventListener("x", () => {
      if (n1++ >= 2) return;
      console.log("i");
    });
    et1.dispatchEvent(new Event("x"));
  });
});
const i1 = setImmediate(() => {
  console.log("j");
  ag1.return(timers.setTimeout(3, 1, { signal: AbortSignal.timeout(2) })).then(async (step2) => {
    console.log(`k ${step2.value}`, step2.done);
    const v4 = await timers.setTimeout(3, 1);
    console.log(`l ${v4}`);
  }, (e1) => {
    console.log("m", e1.name || e1);
    return 2;
  });
});
setImmediate(() => {
  console.log("n");
  i1.unref();
});
console.log("o");
ag1.next();
const ag2 = (async function* () {
  console.log("p");
  const v6 = yield* (async function* () {
    console.log("q");
    const v5 = yield* [3, 1, 3];
    console.log(`r ${v5}`);
    yield ag1.return();
    console.log(`s ${v5}`);
  })();
  console.log(`t ${v6}`);
  yield await Promise.resolve();
  console.log(`u ${v6}`);
})();
ag1.next(1).then((step3) => console.log(`v ${step3.value}`, step3.done));
ag2.return(2).then((step4) => console.log(`w ${step4.value}`, step4.done), (e2) => console.log("x", e2.name || e2));
queueMicrotask(function step(i = 1) {
  console.log("y", i);
  if (i < 5) queueMicrotask(() => step(i + 1));
});
