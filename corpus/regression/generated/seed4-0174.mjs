/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [f, r, g 1, m, x 1, i 3 false, s 3, x 2, q undefined false, x 3, h 1, j 1 false, v undefined
      true, p undefined true, u, a, b, e c, w, k undefined, l undefined]
  - [f, r, g 1, m, x 1, i 3 false, s 3, x 2, q undefined false, x 3, h 1, j 1 false, v undefined
      true, p undefined true, u, k undefined, l undefined, a, b, e c, w]
---*/
setImmediate(() => {
  console.log("a");
  queueMicrotask(() => {
    console.log("b");
    new Promise((resolve1, reject1) => {
      queueMicrotask(() => reject1("c"));
    }).then((v1) => console.log(`d ${v1}`), (e1) => console.log("e", e1.name || e1));
  });
});
const ag1 = (async function* () {
  console.log("f");
  const v2 = yield 3;
  console.log(`g ${v2}`);
  yield { then: (resolve2) => queueMicrotask(() => resolve2(v2)) };
  console.log(`h ${v2}`);
})();
ag1.next(1).then((step1) => console.log(`i ${step1.value}`, step1.done));
ag1.next(1).then(async (step2) => {
  console.log(`j ${step2.value}`, step2.done);
  const v3 = await await new Promise((resolve3) => setTimeout(resolve3, 1));
  console.log(`k ${v3}`);
  await Promise.resolve();
  console.log(`l ${v3}`);
});
queueMicrotask(() => {
  console.log("m");
  const ag2 = (async function* () {
    const v4 = yield Promise.resolve();
    console.log(`n ${v4}`);
    const v5 = yield* [1];
    console.log(`o ${v5}`);
  })();
  ag1.next().then((step3) => console.log(`p ${step3.value}`, step3.done));
  ag2.next().then((step4) => console.log(`q ${step4.value}`, step4.done));
});
(async () => {
  console.log("r");
  const v6 = await { then: (resolve4) => resolve4(3) };
  console.log(`s ${v6}`);
  for await (const v7 of ag1) {
    console.log(`t ${v6}`);
  }
  console.log("u");
})();
ag1.next().then((step5) => {
  console.log(`v ${step5.value}`, step5.done);
  setImmediate(() => console.log("w"));
});
(async () => {
  for (let i = 1; i <= 3; i++) console.log("x", await i);
})();
