/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c, a v, u p, m 2 true, a UnhandledPromiseRejection, a UnhandledPromiseRejection, o n, b,
    a AbortError, b, b, b]
---*/
const timers = require("timers/promises");
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  setTimeout(() => console.log("b"), 1);
});
const ag1 = (async function* () {
  const v3 = yield* (async function* () {
    console.log("c");
    const v1 = yield { then: (resolve1, reject1) => reject1("d") };
    console.log(`e ${v1}`);
    const v2 = yield await new Promise((resolve2) => setTimeout(resolve2, 1));
    console.log(`f ${v2}`);
  })();
  console.log(`g ${v3}`);
  setTimeout(() => {
    console.log("h");
    for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("i", i));
  }, 10);
})();
ag1.next().then((step1) => {
  console.log(`j ${step1.value}`, step1.done);
  new Promise((resolve3) => setTimeout(resolve3, 1.9)).then((v4) => console.log(`k ${v4}`), (e2) => console.log("l", e2.name || e2));
});
ag1.return({ then: (resolve4) => Promise.resolve().then(() => resolve4(2)) }).then((step2) => console.log(`m ${step2.value}`, step2.done), function () {});
const k1 = Promise.reject("n");
setTimeout(() => k1.catch((e3) => console.log("o", e3.name || e3)));
Promise.reject("p").then(async () => {
  const v5 = await Promise.reject("q");
  console.log(`r ${v5}`);
  const v6 = await { then: (resolve5) => resolve5({ then: (resolve6, reject2) => reject2("s") }) };
  console.log(`t ${v6}`);
}, (e4) => {
  console.log("u", e4.name || e4);
  return timers.setTimeout(3, 1, { signal: AbortSignal.timeout(1) });
});
throw "v";
