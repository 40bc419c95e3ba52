/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [f 1, b Error, c undefined, d undefined, e undefined, m undefined, g, h 1, j, k undefined,
    l, i]
---*/
const p1 = Promise.reject(new Error("a")).catch((e1) => console.log("b", e1.name || e1)).then((v1) => console.log(`c ${v1}`)).then((v2) => console.log(`d ${v2}`));
p1.then((v3) => {
  console.log(`e ${v3}`);
  return v3;
});
process.nextTick((v4) => {
  console.log(`f ${v4}`);
  const p2 = Promise.resolve();
  setImmediate(() => {
    console.log("g");
    p2.then(() => console.log(`h ${v4}`));
    setImmediate(() => console.log("i"));
  });
  Promise.resolve(1);
}, 1);
process.nextTick(() => {
  const i1 = setImmediate(() => {
    console.log("j");
    clearImmediate(i1);
    p1.then((v5) => console.log(`k ${v5}`));
    queueMicrotask(() => {
      console.log("l");
      clearImmediate(i1);
    });
  });
  p1.then((v6) => {
    console.log(`m ${v6}`);
    return Promise.reject("n").catch(() => {});
  });
});
