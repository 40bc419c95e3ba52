/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [f, a, b, d, e, ab undefined, ac, l 3 false, g undefined, p, h 1, q 1, m 3 false, t undefined
      true, q 2, u undefined false, q 3, n undefined, q 4, q 5, z AbortError, q 6, aa, i, j 1,
    k 1, c 1, ad 1, af 1 false, ag undefined, ah 3 false, ai undefined, o, aj undefined]
  - [f, a, b, d, e, ab undefined, ac, l 3 false, g undefined, p, h 1, q 1, m 3 false, t undefined
      true, q 2, u undefined false, q 3, n undefined, q 4, q 5, z AbortError, q 6, aa, i, j 1,
    k 1, c 1, ad 1, af 1 false, ag undefined, ah 3 false, ai undefined, aj undefined]
  - [f, a, b, d, e, ab undefined, ac, l 3 false, g undefined, p, h 1, q 1, m 3 false, t undefined
      true, q 2, u undefined false, q 3, n undefined, q 4, q 5, z AbortError, q 6, aa, i, j 1,
    k 1, c 1, ad 1, af 1 false, ag undefined, ah 3 false, ai undefined, aj undefined, o]
---*/
const timers = require("timers/promises");
let n1 = 0;
process.nextTick(() => {
  console.log("a");
  (async () => {
    console.log("b");
    const v1 = await timers.setTimeout(0, 1);
    console.log(`c ${v1}`);
    return await 2;
  })();
});
process.nextTick(() => {
  console.log("d");
  process.nextTick(() => console.log("e"));
});
const ag1 = (async function* () {
  console.log("f");
  const v2 = yield Promise.resolve(3);
  console.log(`g ${v2}`);
  const v3 = yield Promise.resolve();
  console.log(`h ${v3}`);
  process.nextTick(async () => {
    console.log("i");
    const v4 = await v3;
    console.log(`j ${v4}`);
    const v5 = await 1;
    console.log(`k ${v5}`);
  });
})();
ag1.next(1).then(function (step1) {
  console.log(`l ${step1.value}`, step1.done);
  ag1.next().then(async () => {
    console.log(`m ${step1.value}`, step1.done);
    const v6 = await await Promise.resolve();
    console.log(`n ${v6}`);
    timers.setTimeout(3, 1, { ref: false }).then(() => console.log("o"));
  });
  const ag2 = (async function* () {
    console.log("p");
    (async () => {
      for (let i = 1; i <= 6; i++) console.log("q", await i);
    })();
    const v7 = yield Promise.resolve();
    console.log(`r ${v7}`);
    const v8 = yield ag1.next();
    console.log(`s ${v8}`);
  })();
  ag1.next(1).then((step2) => console.log(`t ${step2.value}`, step2.done));
  ag2.next().then((step3) => console.log(`u ${step3.value}`, step3.done));
});
const ac1 = new AbortController();
queueMicrotask(() => ac1.abort());
timers.setImmediate(1, { signal: ac1.signal }).then(() => {
  console.log("v");
  const et1 = new EventTarget();
  et1.addEventListener("x", () => console.log("w"), { once: true });
  et1.addEventListener("x", function () {
    console.log("x");
  }, { once: true });
  queueMicrotask(() => et1.dispatchEvent(new Event("x")));
  et1.addEventListener("x", () => {
    if (n1++ >= 2) return;
    console.log("y");
  });
  et1.dispatchEvent(new Event("x"));
}, (e1) => {
  console.log("z", e1.name || e1);
  queueMicrotask(function () {
    console.log("aa");
  });
});
(async () => {
  const v9 = await undefined;
  console.log(`ab ${v9}`);
  const ag3 = (async function* () {
    console.log("ac");
    const v10 = yield timers.setTimeout(3, 1);
    console.log(`ad ${v10}`);
    yield 3;
    console.log(`ae ${v10}`);
  })();
  ag3.next().then(async (step4) => {
    console.log(`af ${step4.value}`, step4.done);
    await Promise.resolve();
    console.log(`ag ${v9}`);
  });
  ag3.next(1).then(async (step5) => {
    console.log(`ah ${step5.value}`, step5.done);
    const v11 = await undefined;
    console.log(`ai ${v11}`);
    await timers.setTimeout(2, 1);
    console.log(`aj ${v9}`);
  });
})();
