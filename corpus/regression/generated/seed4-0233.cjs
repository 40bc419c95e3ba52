/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, h, i 1, c, d, f undefined, a undefined, b, g, g]
  - [e, h, i 1, c, f undefined, a undefined, d, b, g, g]
  - [e, h, i 1, f undefined, a undefined, c, b, d, g, g]
  - [e, h, i 1, f undefined, a undefined, c, b, g, d, g]
---*/
let n1 = 0;
const d1 = Promise.withResolvers();
setImmediate(() => d1.resolve(1));
d1.resolve(undefined);
d1.promise.then(() => {
  setImmediate(() => {});
});
const p1 = new Promise((resolve1) => setTimeout(resolve1, 3));
queueMicrotask(() => {
  p1.then((v1) => {
    console.log(`a ${v1}`);
    setImmediate(() => queueMicrotask(() => console.log("b")));
  });
});
const i1 = setImmediate(() => {
  console.log("c");
  setImmediate(() => console.log("d"));
});
try {
  console.log("e");
  p1.then((v2) => {
    console.log(`f ${v2}`);
    const t1 = setTimeout(() => {
      console.log("g");
      clearImmediate(i1);
      if (n1++ < 1) t1.refresh();
    }, 5);
  });
} finally {
  console.log("h");
  Promise.race([1, 2]).then((v3) => console.log(`i ${v3}`));
}
