/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, i, p, j 1, t q, v Error, ab z, ac 1, m 3 false, ac 2, n undefined, ac 3, k 1, ac 4, o
      undefined false, l 1, ac 5, y undefined true, ac 6, c, f, h, g undefined, b undefined]
  - [a, i, p, j 1, t q, v Error, ab z, ac 1, m 3 false, ac 2, n undefined, ac 3, k 1, ac 4, o
      undefined false, l 1, ac 5, y undefined true, ac 6, b undefined, c, f, h, g undefined]
---*/
let n1 = 0;
(async () => {
  console.log("a");
  const v1 = await new Promise((resolve1) => setTimeout(resolve1, 1));
  console.log(`b ${v1}`);
})();
setImmediate(() => {
  console.log("c");
  process.on("uncaughtException", (e1) => {
    if (n1++ >= 4) throw e1;
    console.log("d", e1.name || e1);
    setTimeout(() => console.log("e"), 2);
  });
  process.nextTick(async () => {
    console.log("f");
    const v2 = await await Promise.resolve();
    console.log(`g ${v2}`);
  });
  queueMicrotask(() => console.log("h"));
});
const ag1 = (async function* () {
  console.log("i");
  const v3 = yield 3;
  console.log(`j ${v3}`);
  yield { then: (resolve2) => Promise.resolve().then(() => resolve2(undefined)) };
  console.log(`k ${v3}`);
  const v4 = await 1;
  console.log(`l ${v4}`);
})();
ag1.next(1).then(async (step1) => {
  console.log(`m ${step1.value}`, step1.done);
  const v5 = await undefined;
  console.log(`n ${v5}`);
});
ag1.next(1).then((step2) => {
  console.log(`o ${step2.value}`, step2.done);
  return 2;
});
new Promise((resolve3, reject1) => {
  console.log("p");
  reject1("q");
  Promise.resolve().then(() => reject1("r"));
}).then((v6) => console.log(`s ${v6}`), (e2) => console.log("t", e2.name || e2));
const p1 = Promise.reject(new Error("u")).catch((e3) => console.log("v", e3.name || e3));
const ag2 = (async function* () {
  console.log("w");
  const v7 = yield* [{ then: (resolve4) => setTimeout(() => resolve4(2)) }, p1, { then: (resolve5) => setTimeout(() => resolve5(1)) }];
  console.log(`x ${v7}`);
})();
ag1.next().then(function (step3) {
  console.log(`y ${step3.value}`, step3.done);
  return 1;
});
ag2.throw("z").then((step4) => console.log(`aa ${step4.value}`, step4.done), (e4) => console.log("ab", e4.name || e4));
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("ac", i));
