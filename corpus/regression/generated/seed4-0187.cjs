/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g undefined, a, b undefined, e undefined, f, h, c, d]
---*/
const p1 = Promise.allSettled([1]).then(() => {}).finally(() => console.log("a")).then((v1) => {
  console.log(`b ${v1}`);
  setImmediate(() => {
    console.log("c");
    process.nextTick(() => console.log("d"));
  });
});
p1.then((v2) => {
  console.log(`e ${v2}`);
  return p1;
});
Promise.resolve().then(() => {
  setImmediate(() => console.log("f"));
  p1.then(() => {});
}).then((v3) => {
  console.log(`g ${v3}`);
  const i1 = setImmediate(() => {
    console.log("h");
    i1.unref();
  });
  return Promise.resolve(Promise.resolve());
});
