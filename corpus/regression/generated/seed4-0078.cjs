/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, g, n 1, o, a 1, p 1, a 2, a 3, a 4, c 3, d, e, f 3, i undefined, j undefined, k undefined,
    l undefined, m 1, q, r 3]
  - [b, g, n 1, o, a 1, p 1, a 2, a 3, a 4, c 3, d, q, e, f 3, i undefined, j undefined, k undefined,
    l undefined, m 1, r 3]
---*/
const timers = require("timers/promises");
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
(async () => {
  console.log("b");
  const v1 = await { then: (resolve1) => process.nextTick(() => resolve1(3)) };
  console.log(`c ${v1}`);
  return await {
    get then() {
      console.log("d");
      return (resolve) => resolve(1);
    },
  };
})();
const p2 = new Promise((resolve2) => process.nextTick(() => resolve2(timers.setImmediate(3).finally(() => {
  console.log("e");
  return 3;
})))).then((v2) => {
  console.log(`f ${v2}`);
  return Promise.resolve();
});
process.nextTick(() => console.log("g"));
const p1 = Promise.reject("h");
p1.catch(() => {});
p2.then((v3) => console.log(`i ${v3}`));
p2.then((v4) => console.log(`j ${v4}`));
p2.then(async (v5) => {
  console.log(`k ${v5}`);
  const v6 = await 1;
  console.log(`l ${v5}`);
  await Promise.resolve();
  console.log(`m ${v6}`);
});
process.nextTick((v7) => {
  console.log(`n ${v7}`);
  (async () => {
    console.log("o");
    await 3;
    console.log(`p ${v7}`);
    setTimeout(async () => {
      console.log("q");
      const v8 = await { then: (resolve3) => setTimeout(() => resolve3(3)) };
      console.log(`r ${v8}`);
    }, 5);
  })();
}, 1);
