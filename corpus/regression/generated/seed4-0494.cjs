/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, f, m 0, m 1, e, o 1, 'a [object Object]', o 2, g, h 1, l undefined, h 2, h 3, h 4, n,
    n, b 1, c, i, j]
  - [d, f, m 0, m 1, e, o 1, 'a [object Object]', o 2, b 1, c, g, h 1, l undefined, h 2, h 3,
    h 4, n, n, i, j]
---*/
const p1 = Promise.resolve(Promise.allSettled([2])).then((v1) => console.log(`a ${v1}`));
setTimeout((v2) => {
  console.log(`b ${v2}`);
  queueMicrotask(() => console.log("c"));
}, 10, 1);
try {
  console.log("d");
  queueMicrotask(() => console.log("e"));
} finally {
  console.log("f");
}
setImmediate(() => {
  console.log("g");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("h", i));
  setTimeout(async () => {
    console.log("i");
    try {
      await Promise.resolve();
      console.log("j");
    } catch (e1) {
      console.log("k", e1.name || e1);
    }
  }, 10);
  p1.then(async (v3) => console.log(`l ${v3}`));
});
for (let v4 = 0; v4 < 2; v4++) {
  console.log(`m ${v4}`);
  setImmediate(() => console.log("n"));
}
queueMicrotask(function step(i = 1) {
  console.log("o", i);
  if (i < 2) queueMicrotask(() => step(i + 1));
});
