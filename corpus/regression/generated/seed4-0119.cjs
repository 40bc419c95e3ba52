/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, a, d, e, j 1, b 3, f 3, c, f undefined, g, h undefined, k 0, l 0, m]
---*/
process.nextTick(async () => {
  console.log("a");
  for await (const v1 of [3]) {
    console.log(`b ${v1}`);
  }
  console.log("c");
});
process.nextTick(() => {
  process.nextTick(() => console.log("d"));
  process.nextTick(async () => {
    console.log("e");
    for await (const v2 of [3, undefined]) {
      console.log(`f ${v2}`);
    }
    console.log("g");
    const v3 = await Promise.resolve();
    console.log(`h ${v3}`);
  });
});
(async () => {
  console.log("i");
  const v4 = await 1;
  console.log(`j ${v4}`);
  return 2;
})();
process.once("beforeExit", async (v5) => {
  console.log(`k ${v5}`);
  const v6 = await v5;
  console.log(`l ${v6}`);
  Promise.resolve();
  process.nextTick(() => console.log("m"));
});
