/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, g, h, r, t, aa, a 1, c 1, i 2, s 1, ab 1, a 2, d, s 2, v 2, u undefined, ab 2, a 3, s
      3, w, ab 3, a 4, s 4, ab 4, a 5, f undefined, s 5, ab 5, a 6, y undefined, ac undefined,
    s 6, ab 6, a 7, s 7, ab 7, a 8, s 8, ab 8, e, ad, af AbortError, z, j 2, j 2, k, l 1, m, q
      undefined false, x undefined false]
  - [b, g, h, r, t, aa, a 1, c 1, i 2, s 1, ab 1, a 2, d, s 2, v 2, u undefined, ab 2, a 3, s
      3, w, ab 3, a 4, s 4, ab 4, a 5, f undefined, s 5, ab 5, a 6, y undefined, ac undefined,
    s 6, ab 6, a 7, s 7, ab 7, a 8, s 8, ab 8, e, j 2, ad, af AbortError, z, j 2, k, l 1, m, q
      undefined false, x undefined false]
---*/
const timers = require("timers/promises");
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
const p1 = (async () => {
  console.log("b");
  const v1 = await 1;
  console.log(`c ${v1}`);
})().finally(() => {
  console.log("d");
  process.nextTick(() => console.log("e"));
}).then((v2) => {
  console.log(`f ${v2}`);
  return undefined;
});
const ag1 = (async function* () {
  console.log("g");
  const v5 = yield (async () => {
    console.log("h");
    const v3 = await 2;
    console.log(`i ${v3}`);
    for await (const v4 of timers.setInterval(2, 1)) {
      if (n1++ >= 2) break;
      console.log(`j ${v3}`);
    }
    console.log("k");
  })();
  console.log(`l ${v5}`);
  yield* (async function* () {
    console.log("m");
    const v6 = yield Promise.resolve();
    console.log(`n ${v6}`);
    yield { then: (resolve1) => setImmediate(() => resolve1(v6)) };
    console.log(`o ${v6}`);
  })();
  console.log(`p ${v5}`);
})();
ag1.next().then((step1) => {
  console.log(`q ${step1.value}`, step1.done);
  return 1;
});
(async () => {
  console.log("r");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("s", i));
  for await (const v7 of (async function* () {
    console.log("t");
    const v8 = yield 2;
    console.log(`u ${v8}`);
  })()) {
    console.log(`v ${v7}`);
  }
  console.log("w");
  ag1.next(1).then((step2) => console.log(`x ${step2.value}`, step2.done));
})();
p1.then((v9) => {
  console.log(`y ${v9}`);
  setImmediate(() => console.log("z"));
});
process.nextTick(() => {
  console.log("aa");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("ab", i));
  p1.then((v10) => console.log(`ac ${v10}`));
  setImmediate(() => {});
  setImmediate(() => {
    console.log("ad");
    const ac1 = new AbortController();
    setImmediate(() => ac1.abort());
    timers.setTimeout(3, 1, { signal: ac1.signal }).then(() => console.log("ae"), (e1) => console.log("af", e1.name || e1));
    ac1.abort();
  });
});
