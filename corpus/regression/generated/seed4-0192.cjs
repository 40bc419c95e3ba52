/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m, n, e, a, w 1, f undefined, d undefined, w 2, w 3, w 4, k, l, b, p undefined, o undefined,
    q, r, u 1, t undefined, v, s 1, s 2, s 3, s 4, s 5]
  - [m, n, e, a, w 1, f undefined, d undefined, w 2, w 3, w 4, p undefined, o undefined, q, r,
    u 1, t undefined, v, k, l, b, s 1, s 2, s 3, s 4, s 5]
---*/
queueMicrotask(() => {
  console.log("a");
  const ac1 = new AbortController();
  setTimeout(() => ac1.abort());
  ac1.abort();
  ac1.abort();
  setImmediate(() => {});
  setImmediate(() => console.log("b"));
  ac1.signal.addEventListener("abort", () => console.log("c"));
  Promise.resolve().then(function (v1) {
    console.log(`d ${v1}`);
  });
});
process.nextTick(() => {
  console.log("e");
  Promise.resolve().then((v2) => console.log(`f ${v2}`), (e1) => {
    console.log("g", e1.name || e1);
    setImmediate(() => {
      console.log("h");
      (async () => {
        console.log("i");
        const v3 = await new Promise((resolve1) => setTimeout(resolve1, 2));
        console.log(`j ${v3}`);
      })();
    });
  });
});
const i1 = setImmediate(function () {
  console.log("k");
  queueMicrotask(() => {});
  queueMicrotask(() => {
    console.log("l");
    i1.ref();
  });
  i1.unref();
});
(async () => {
  console.log("m");
  for await (const v4 of (async function* () {
    console.log("n");
    const v5 = yield new Promise((resolve2) => setTimeout(resolve2, 1));
    console.log(`o ${v5}`);
  })()) {
    console.log(`p ${v4}`);
  }
  console.log("q");
  for await (const v6 of (async function* () {
    console.log("r");
    setImmediate(function turn(i = 1) {
      console.log("s", i);
      if (i < 5) setImmediate(turn, i + 1);
    });
    const v7 = yield 1;
    console.log(`t ${v7}`);
  })()) {
    console.log(`u ${v6}`);
  }
  console.log("v");
})();
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("w", i));
