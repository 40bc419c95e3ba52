/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, b, f, h, j, j, j, p, r, s 2, a 2, c, i 1, q, d 1, e, i 2, d 2, i 3, d 3, i 4, i 5, i
      6]
---*/
class Sub extends Promise {}
let n1 = 0;
queueMicrotask(function step(i = 1) {
  console.log("a", i);
  if (i < 2) queueMicrotask(() => step(i + 1));
});
queueMicrotask(() => {
  console.log("b");
  queueMicrotask(() => {
    console.log("c");
    for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("d", i));
    queueMicrotask(() => console.log("e"));
  });
  process.exitCode = 0;
});
queueMicrotask(() => {
  console.log("f");
  const t1 = setTimeout(async () => console.log("g"), 1);
  clearInterval(t1);
  if (n1++ < 2) t2.refresh();
});
queueMicrotask(() => {
  console.log("h");
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("i", i));
  const f1 = () => console.log("j");
  f1();
  f1();
  f1();
});
const t2 = setTimeout(() => {
  console.log("k");
  queueMicrotask(() => {
    console.log("l");
    clearTimeout(t3);
    clearTimeout(t3);
    const t4 = setTimeout(() => console.log("m"), 0);
    clearTimeout(t4);
    queueMicrotask(() => console.log("n"));
  });
  const t3 = setTimeout(() => console.log("o"), 2);
}, 10);
process.exitCode = 0;
queueMicrotask(() => {
  console.log("p");
  queueMicrotask(() => console.log("q"));
});
queueMicrotask(() => {
  console.log("r");
  Promise.resolve();
});
clearTimeout(t2);
Promise.resolve(Sub.resolve(2).then((v1) => {
  console.log(`s ${v1}`);
  return new Promise((resolve1) => setTimeout(resolve1, 1));
}));
