/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, b, s, w, o, x 1, t undefined, x 2, g undefined, c undefined, d, x 3, x 4, x 5, x 6, x
      7, x 8, u undefined, v, g 1, e undefined, f undefined, h, i undefined, p undefined, q undefined,
    r undefined, j, n, k, l undefined, m 2]
  - [a, b, s, w, o, x 1, t undefined, x 2, g undefined, c undefined, d, x 3, x 4, x 5, x 6, x
      7, x 8, g 1, e undefined, f undefined, h, i undefined, p undefined, q undefined, r undefined,
    j, n, k, l undefined, m 2, u undefined, v]
---*/
const timers = require("timers/promises");
const p1 = (async () => {
  console.log("a");
  for await (const v1 of (async function* () {
    console.log("b");
    const v2 = yield await Promise.resolve();
    console.log(`c ${v2}`);
    const v4 = yield* (async function* () {
      console.log("d");
      const v3 = yield timers.setTimeout(3, 1);
      console.log(`e ${v3}`);
    })();
    console.log(`f ${v4}`);
  })()) {
    console.log(`g ${v1}`);
  }
  console.log("h");
})();
p1.then((v5) => {
  console.log(`i ${v5}`);
  process.nextTick(() => {
    console.log("j");
    queueMicrotask(async () => {
      console.log("k");
      const v6 = await v5;
      console.log(`l ${v6}`);
      const v7 = await 2;
      console.log(`m ${v7}`);
    });
    process.nextTick(() => console.log("n"));
  });
  p1;
});
const p2 = Promise.resolve(3).then(() => {});
queueMicrotask(function () {
  console.log("o");
  process.nextTick(() => {}, 1);
  p1.then(async (v8) => {
    console.log(`p ${v8}`);
    await 3;
    console.log(`q ${v8}`);
    await { then: (resolve1) => queueMicrotask(() => resolve1(v8)) };
    console.log(`r ${v8}`);
  });
});
try {
  console.log("s");
  p2.then(async (v9) => {
    console.log(`t ${v9}`);
    const v10 = await { then: (resolve2) => setImmediate(() => resolve2(v9)) };
    console.log(`u ${v10}`);
    for await (const v11 of [2, undefined, v9]) {}
    console.log("v");
  });
} finally {
  console.log("w");
}
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("x", i));
