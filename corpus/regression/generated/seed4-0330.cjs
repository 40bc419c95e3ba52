/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, d, f, i, q, e, a 1, j undefined, aa, a 2, h 3 false, k 1 false, l, n false, m undefined,
    o true, p undefined true, s undefined false, t, u, v undefined, ab, ae, r undefined, ad, w
      undefined, x undefined, y, z 1, c 0]
---*/
"use strict";
(async () => {
  for (let i = 1; i <= 2; i++) console.log("a", await i);
})();
try {
  console.log("b");
  process.once("beforeExit", (v1) => console.log(`c ${v1}`));
  (async () => {})();
} finally {
  console.log("d");
  process.exitCode = 0;
  process.nextTick(() => console.log("e"));
  const ag1 = (async function* () {
    console.log("f");
    const v2 = yield 3;
    console.log(`g ${v2}`);
  })();
  ag1.next().then((step1) => console.log(`h ${step1.value}`, step1.done));
}
const ag2 = (async function* () {
  console.log("i");
  const v3 = yield 1;
  console.log(`j ${v3}`);
})();
ag2.next(1).then((step2) => {
  console.log(`k ${step2.value}`, step2.done);
  const g1 = (function* () {
    console.log("l");
    const v4 = yield Promise.resolve();
    console.log(`m ${v4}`);
  })();
  console.log("n", g1.next(1).done);
  console.log("o", g1.next().done);
});
ag2.next().then((step3) => console.log(`p ${step3.value}`, step3.done));
const ag3 = (async function* () {
  console.log("q");
  const v5 = yield* [undefined];
  console.log(`r ${v5}`);
})();
ag3.next().then(async (step4) => {
  console.log(`s ${step4.value}`, step4.done);
  for await (const v6 of (async function* () {
    console.log("t");
    const v9 = yield* (async function* () {
      console.log("u");
      const v7 = yield Promise.resolve();
      console.log(`v ${v7}`);
      const v8 = yield { then: (resolve1) => process.nextTick(() => resolve1(3)) };
      console.log(`w ${v8}`);
    })();
    console.log(`x ${v9}`);
  })()) {}
  console.log("y");
  const v10 = await 1;
  console.log(`z ${v10}`);
});
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  console.log("aa");
  const ac1 = new AbortController();
  process.nextTick(() => ac1.abort());
  ac1.signal.addEventListener("abort", async () => {
    console.log("ab");
    for await (const v11 of ag3) {
      console.log(`ac ${v11}`);
    }
    console.log("ad");
  });
  ac1.signal.addEventListener("abort", () => console.log("ae"));
}, { once: true });
Promise.resolve().then(() => et1.dispatchEvent(new Event("x")));
