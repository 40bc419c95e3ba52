/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, i, a 1, d 1, f 1, b 1, g 1, m 3, c undefined, h undefined, e]
---*/
const timers = require("timers/promises");
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  return 1;
});
const d1 = Promise.withResolvers();
Promise.resolve().then(() => d1.resolve(1));
d1.promise.then((v1) => {
  console.log(`a ${v1}`);
  d1.promise.then(async () => {
    console.log(`b ${v1}`);
    const v2 = await undefined;
    console.log(`c ${v2}`);
  });
});
d1.promise.then((v3) => {
  console.log(`d ${v3}`);
  d1.promise.then(() => {});
  setTimeout(() => console.log("e"), 2);
});
d1.promise.then(async (v4) => {
  console.log(`f ${v4}`);
  await 3;
  console.log(`g ${v4}`);
  const v5 = await Promise.resolve();
  console.log(`h ${v5}`);
});
timers.setTimeout(1, 1, { signal: AbortSignal.timeout(2) });
class Sub1 extends Promise {
  then(...handlers) {
    console.log("i");
    return super.then(...handlers);
  }
}
Promise.resolve(Sub1.resolve(timers.setTimeout(1, 1, { signal: AbortSignal.abort() }))).then(async (v6) => {
  console.log(`j ${v6}`);
  const v7 = await v6;
  console.log(`k ${v7}`);
  await timers.setTimeout(3, 1, { signal: AbortSignal.timeout(1) });
  console.log(`l ${v7}`);
});
Promise.resolve(Sub1.resolve(3)).then((v8) => {
  console.log(`m ${v8}`);
  return 3;
});
