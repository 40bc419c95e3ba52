/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e 0, f 0, g 0, i, p l, s 1, q, s 2, k h, r]
---*/
let n1 = 0;
const t1 = setInterval(() => {
  if (++n1 >= 1) clearInterval(t1);
  return {
    then(resolve1) {
      console.log("a");
      queueMicrotask(() => console.log("b"));
      resolve1(undefined);
    },
  };
}, 2);
clearInterval(t1);
const i1 = setImmediate((v1) => {
  console.log(`c ${v1}`);
  clearImmediate(i1);
  queueMicrotask(() => console.log("d"));
}, 1);
clearImmediate(i1);
var x1 = 0;
console.log("e", x1 *= 2);
console.log("f", x1);
console.log("g", x1);
Promise.reject("h").finally(() => console.log("i")).then((v2) => {
  console.log(`j ${v2}`);
  return v2;
}, (e1) => console.log("k", e1.name || e1));
Promise.reject("l").then(function (v3) {
  console.log(`m ${v3}`);
  queueMicrotask(() => {
    console.log("n");
    setImmediate(() => console.log("o"));
  });
}, (e2) => {
  console.log("p", e2.name || e2);
  queueMicrotask(() => {
    console.log("q");
    process.nextTick(() => console.log("r"));
  });
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("s", i));
