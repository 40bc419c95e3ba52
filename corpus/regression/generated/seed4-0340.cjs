/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [b, c, d undefined, a]
    exit_code: 1
  - order: [b, c, d undefined, h, k, a]
    exit_code: 1
  - order: [b, c, d undefined, h, a]
    exit_code: 1
---*/
const i2 = setImmediate(() => {
  console.log("a");
  i1.unref();
});
queueMicrotask(() => {
  console.log("b");
  i2.unref();
  Promise.try(() => {
    console.log("c");
    queueMicrotask(() => {});
  }).then((v1) => console.log(`d ${v1}`));
  new Promise((resolve1) => setTimeout(resolve1, 1));
});
const i1 = setImmediate(() => {
  setImmediate(() => {
    console.log("e");
    setImmediate(() => console.log("f"));
  });
  Promise.reject("g").then(() => {});
});
setTimeout(() => {
  console.log("h");
  setTimeout(() => {
    console.log("i");
    setImmediate(() => console.log("j"));
  }, 0.5);
}, 2);
setTimeout(() => {
  console.log("k");
  setTimeout(() => console.log("l"), 3);
  i3.unref();
}, 2);
const i3 = setImmediate(() => {
  new Promise((resolve2) => setTimeout(resolve2, 2)).then((v2) => {
    console.log(`m ${v2}`);
    return { then: (resolve3) => setTimeout(() => resolve3(v2)) };
  });
  setImmediate(() => console.log("n"));
});
