/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [m, aa, a, w, ab undefined, ak 1, c RangeError, ak 2, v n, 'z [object Object],[object
        Object]', ak 3, d, f, g, e 1, e 2, e 3, e 4, e 5, e 6, e 7, e 8]
    exit_code: 1
---*/
"use strict";
const timers = require("timers/promises");
process.nextTick(() => {
  console.log("a");
  const p1 = Promise.reject(new RangeError("b"));
  p1.catch((e1) => {
    console.log("c", e1.name || e1);
    process.nextTick(() => {
      console.log("d");
      for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("e", i));
      process.nextTick(() => {
        console.log("f");
        process.nextTick(() => console.log("g"));
      });
    });
  });
  p1.then((v1) => {
    console.log(`h ${v1}`);
    process.nextTick(function () {
      console.log("i");
    });
  });
  p1.then((v2) => {
    console.log(`j ${v2}`);
    process.nextTick(() => console.log("k"));
  });
  p1.then(() => {
    new Promise((resolve1) => setTimeout(resolve1, 0)).then((v3) => console.log(`l ${v3}`));
  });
});
(async () => {
  console.log("m");
  const v4 = await { then: (resolve2, reject1) => reject1("n") };
  console.log(`o ${v4}`);
  await { then: (resolve3, reject2) => reject2("p") };
  console.log(`q ${v4}`);
})().then((v5) => {
  console.log(`r ${v5}`);
  (async () => {
    console.log("s");
    await undefined;
    console.log(`t ${v5}`);
  })().then((v6) => console.log(`u ${v6}`));
}, async (e2) => console.log("v", e2.name || e2));
process.nextTick(() => {
  console.log("w");
  Object.assign(Promise.resolve(1), {
    then(...handlers) {
      console.log("x");
      return Promise.prototype.then.apply(this, handlers);
    },
  });
});
Promise.allSettled([{ then: (resolve4, reject3) => reject3("y") }, 2]).then((v7) => console.log(`z ${v7}`));
process.exitCode = 2;
(async () => {
  console.log("aa");
  const v8 = await undefined;
  console.log(`ab ${v8}`);
  const v9 = await { then: (resolve5) => setTimeout(() => resolve5(3)) };
  console.log(`ac ${v8}`);
  const ag1 = (async function* () {
    console.log("ad");
    yield 2;
    console.log(`ae ${v8}`);
    yield Promise.resolve();
    console.log(`af ${v9}`);
  })();
  ag1.next().then((step1) => console.log(`ag ${step1.value}`, step1.done));
  ag1.next().then(async (step2) => {
    console.log(`ah ${step2.value}`, step2.done);
    const v10 = await timers.setTimeout(2, 1);
    console.log(`ai ${v10}`);
    await undefined;
    console.log(`aj ${v9}`);
  });
})();
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("ak", i));
