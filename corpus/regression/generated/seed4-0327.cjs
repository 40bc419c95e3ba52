/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m, o, p, a 1, c, c, c, n undefined, a 2, a 3, f, s undefined false, a 4, d undefined, h undefined
      false, t 1, i 2, e 1, j 0, k 0, l 0]
---*/
"use strict";
const timers = require("timers/promises");
let n1 = 0;
(async () => {
  for (let i = 1; i <= 4; i++) console.log("a", await i);
})();
const t1 = setInterval(() => {
  if (++n1 >= 1) clearInterval(t1);
  console.log("b");
  Promise.resolve();
  return Promise.resolve();
}, 10);
class Sub1 extends Promise {
  then(...handlers) {
    console.log("c");
    return super.then(...handlers);
  }
}
Promise.resolve(Sub1.resolve(Promise.resolve())).then((v1) => console.log(`d ${v1}`));
Promise.resolve(Sub1.resolve(timers.setTimeout(0, 1))).then((v2) => console.log(`e ${v2}`));
Promise.resolve(Sub1.resolve(2)).then((v4) => {
  const ag1 = (async function* () {
    console.log("f");
    const v3 = yield Promise.resolve();
    console.log(`g ${v3}`);
  })();
  ag1.next(1).then(async (step1) => {
    console.log(`h ${step1.value}`, step1.done);
    await { then: (resolve1) => process.nextTick(() => resolve1(undefined)) };
    console.log(`i ${v4}`);
  });
});
process.once("beforeExit", async (v5) => {
  console.log(`j ${v5}`);
  const v6 = await v5;
  console.log(`k ${v6}`);
  await 3;
  console.log(`l ${v5}`);
});
(async () => {
  console.log("m");
  const v7 = await Promise.resolve();
  console.log(`n ${v7}`);
})();
clearTimeout(t1);
clearTimeout(t1);
(async () => {
  console.log("o");
  return await 3;
})();
const ag2 = (async function* () {
  console.log("p");
  const v8 = yield* [undefined, 3, 3];
  console.log(`q ${v8}`);
  const v9 = yield 1;
  console.log(`r ${v9}`);
})();
ag2.next(1).then((step2) => console.log(`s ${step2.value}`, step2.done));
ag2.next(1).then(async () => {
  const v10 = await 1;
  console.log(`t ${v10}`);
  return await Promise.resolve();
});
