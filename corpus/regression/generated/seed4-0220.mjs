/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [j, k undefined, p 1 false, a, b, e, d 1, f, g undefined, h undefined, i undefined, c]
---*/
process.nextTick(() => console.log("a"));
process.nextTick(() => {
  console.log("b");
  Promise.resolve(Promise.resolve(Promise.resolve())).then(() => {
    process.nextTick(() => console.log("c"));
  });
  process.nextTick((v1) => console.log(`d ${v1}`), 1);
});
process.nextTick(() => {
  console.log("e");
  process.nextTick(() => console.log("f"));
  const p1 = Promise.resolve(Promise.resolve(undefined).then((v2) => console.log(`g ${v2}`)));
  p1.then((v3) => console.log(`h ${v3}`));
  p1.then((v4) => console.log(`i ${v4}`));
});
const ag1 = (async function* () {
  console.log("j");
  const v5 = yield 1;
  console.log(`k ${v5}`);
  const v6 = yield Promise.resolve();
  console.log(`l ${v5}`);
  await 1;
  console.log(`m ${v6}`);
  process.nextTick(() => {
    console.log("n");
    process.nextTick(() => console.log("o"));
  });
})();
ag1.next().then((step1) => console.log(`p ${step1.value}`, step1.done));
ag1.next();
