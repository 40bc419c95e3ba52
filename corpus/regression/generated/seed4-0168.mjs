/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a, c false, k, l undefined, m undefined, n, q false, t undefined, d, h, u undefined, 'i [object
      Object]', x 3, e 1, f 1, g 1, 'j [object Object]', r undefined, v, s undefined, w]
---*/
const g1 = (function* () {
  console.log("a");
  const v1 = yield 3;
  console.log(`b ${v1}`);
  Promise.resolve();
})();
console.log("c", g1.next().done);
queueMicrotask(() => {
  console.log("d");
  const d1 = Promise.withResolvers();
  queueMicrotask(() => d1.resolve(1));
  d1.promise.then((v2) => console.log(`e ${v2}`));
  d1.promise.then((v3) => console.log(`f ${v3}`));
  d1.promise.then((v4) => console.log(`g ${v4}`));
});
const p1 = Promise.allSettled([undefined]);
queueMicrotask(() => console.log("h"));
const p2 = p1.then((v5) => {
  console.log(`i ${v5}`);
  Promise.resolve(v5).then(async (v6) => console.log(`j ${v6}`));
});
Promise.any((function* () {
  console.log("k");
  const v7 = yield Promise.resolve();
  console.log(`l ${v7}`);
  const v8 = yield* [3, 2];
  console.log(`m ${v8}`);
})());
const g2 = (function* () {
  console.log("n");
  const v9 = yield 1;
  console.log(`o ${v9}`);
  const v10 = yield Promise.resolve();
  console.log(`p ${v10}`);
})();
console.log("q", g2.next(1).done);
p2.then((v11) => {
  console.log(`r ${v11}`);
  p2.then((v12) => console.log(`s ${v12}`));
});
console.log("t", typeof this);
Promise.resolve(Promise.resolve()).then((v13) => {
  console.log(`u ${v13}`);
  Promise.all([v13, 2, undefined]).finally(() => console.log("v")).finally(() => console.log("w"));
});
Promise.any([3]).then((v14) => console.log(`x ${v14}`));
