/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, r, u, h, n, o 1, s, v 1, i, l, p undefined, c undefined, t 1, v 2, e 3 false, v 3, f 2
      false, w undefined true, q undefined true, 'g [object Object]', j 1, k undefined, m]
---*/
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
});
const ag1 = (async function* () {
  console.log("b");
  const v1 = yield { then: (resolve1) => resolve1(3) };
  console.log(`c ${v1}`);
  yield { then: (resolve2) => Promise.resolve().then(() => resolve2(2)) };
  console.log(`d ${v1}`);
})();
ag1.next().then((step1) => console.log(`e ${step1.value}`, step1.done));
ag1.next().then((step2) => console.log(`f ${step2.value}`, step2.done));
const d1 = Promise.withResolvers();
setImmediate(() => d1.resolve(1));
d1.resolve(ag1.return());
d1.promise.then((v2) => console.log(`g ${v2}`));
process.nextTick(() => {
  console.log("h");
  queueMicrotask(() => {
    console.log("i");
    process.nextTick((v3) => {
      console.log(`j ${v3}`);
      Promise.resolve().then((v4) => console.log(`k ${v4}`));
    }, 1);
  });
  queueMicrotask(() => console.log("l"));
});
ag1.next().then(() => {});
setImmediate(() => console.log("m"));
process.nextTick(() => {
  console.log("n");
  process.nextTick((v5) => {
    console.log(`o ${v5}`);
    Promise.resolve().then((v6) => console.log(`p ${v6}`));
  }, 1);
  ag1.next().then((step3) => console.log(`q ${step3.value}`, step3.done));
});
d1.resolve(Promise.resolve());
try {
  console.log("r");
  queueMicrotask(() => {
    console.log("s");
    Promise.resolve(1).then((v7) => console.log(`t ${v7}`));
  });
} finally {
  console.log("u");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("v", i));
  ag1.next(1).then((step4) => {
    console.log(`w ${step4.value}`, step4.done);
    return 1;
  });
}
