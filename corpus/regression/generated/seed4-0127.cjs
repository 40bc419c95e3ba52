/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, l, h undefined, m 1, i undefined, j undefined, m 3, k, m undefined, n]
---*/
const i1 = setImmediate(async () => {
  console.log("a");
  const v1 = await 2;
  console.log(`b ${v1}`);
  const v2 = await 2;
  console.log(`c ${v2}`);
  setImmediate(() => console.log("d"));
  for await (const v3 of [2, undefined]) {
    console.log(`e ${v3}`);
  }
  console.log("f");
});
(async () => {
  console.log("g");
  const v4 = await await Promise.resolve();
  console.log(`h ${v4}`);
})().then((v5) => {
  console.log(`i ${v5}`);
  return undefined;
}).then((v6) => {
  console.log(`j ${v6}`);
  i1.unref();
  queueMicrotask(() => console.log("k"));
  return 3;
});
(async () => {
  console.log("l");
  for await (const v7 of [1, 3, undefined]) {
    console.log(`m ${v7}`);
  }
  console.log("n");
})();
