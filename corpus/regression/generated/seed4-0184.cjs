/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [c, j, d undefined, k, e undefined, l, m, n undefined, o]
    exit_code: 2
---*/
const i2 = setImmediate(() => {
  console.log("a");
  clearImmediate(i1);
  clearImmediate(i2);
  setImmediate(() => console.log("b"));
  i3.ref();
  clearImmediate(i2);
});
i2.ref();
(async () => {
  console.log("c");
  const v1 = await undefined;
  console.log(`d ${v1}`);
  Promise.resolve(2).then(() => console.log(`e ${v1}`));
})();
i2.ref();
const i3 = setImmediate(() => {
  console.log("f");
  setImmediate(() => {
    console.log("g");
    for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("h", i));
  });
  i3.unref();
  Promise.resolve(Promise.race([1, 2])).then((v2) => console.log(`i ${v2}`));
});
clearImmediate(i2);
console.log("j");
const p1 = Promise.resolve().finally(() => console.log("k")).finally(() => console.log("l"));
clearImmediate(i3);
clearImmediate(i2);
process.exitCode = 2;
const i4 = setImmediate(() => p1.then(async () => await 3));
const i1 = setImmediate(() => {
  console.log("m");
  p1.then((v3) => {
    console.log(`n ${v3}`);
    setImmediate(() => console.log("o"));
  });
  clearImmediate(i4);
  clearImmediate(i1);
  p1;
});
