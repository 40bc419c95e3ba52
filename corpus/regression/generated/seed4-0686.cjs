/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [n, o, a 1, b, t, a 2, u 2, w, x, a 3, v 1, a 4, v 2, a 5, v 3, r undefined false, a 6, j,
    k 2, m 2, l, c]
  - [n, o, a 1, b, t, a 2, u 2, w, x, a 3, v 1, a 4, v 2, a 5, v 3, r undefined false, a 6, c,
    j, k 2, m 2, l]
---*/
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  setTimeout(async () => console.log("c"), 1);
});
const p1 = Promise.try(() => {
  queueMicrotask(() => {});
  return 2;
}).catch(() => {
  const ag1 = (async function* () {
    console.log("d");
    const v1 = yield new Promise((resolve1) => setTimeout(resolve1, 3));
    console.log(`e ${v1}`);
    yield Promise.resolve();
    console.log(`f ${v1}`);
  })();
  ag1.next().then((step1) => console.log(`g ${step1.value}`, step1.done));
  ag1.next(1).then((step2) => console.log(`h ${step2.value}`, step2.done));
  ag1.next(1).then((step3) => console.log(`i ${step3.value}`, step3.done));
});
setImmediate(() => {
  console.log("j");
  p1.then((v2) => {
    console.log(`k ${v2}`);
    process.nextTick(async () => console.log("l"));
  });
  p1.then((v3) => console.log(`m ${v3}`));
});
process.nextTick(async () => {
  console.log("n");
  const ag2 = (async function* () {
    console.log("o");
    const v4 = yield* [Promise.resolve(), undefined];
    console.log(`p ${v4}`);
    process.once("beforeExit", (v5) => console.log(`q ${v5}`));
  })();
  ag2.next();
  ag2.next().then((step4) => {
    console.log(`r ${step4.value}`, step4.done);
    const ac1 = new AbortController();
    process.nextTick(() => ac1.abort());
    ac1.abort();
    ac1.signal.addEventListener("abort", () => console.log("s"));
    ac1.signal.addEventListener("abort", () => {});
  });
});
queueMicrotask(() => {
  console.log("t");
  p1.then((v6) => {
    console.log(`u ${v6}`);
    queueMicrotask(function step(i = 1) {
      console.log("v", i);
      if (i < 3) queueMicrotask(() => step(i + 1));
    });
    const et1 = new EventTarget();
    et1.addEventListener("x", () => {
      if (n1++ >= 2) return;
      console.log("w");
      return 2;
    });
    et1.dispatchEvent(new Event("x"));
    const ag3 = (async function* () {
      console.log("x");
      yield Promise.race([3, 2, 3]);
      console.log(`y ${v6}`);
    })();
    ag3.next();
  });
});
