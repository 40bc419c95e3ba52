/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, g 1, h, i, m, r, s, j 1, l, a 1, o 3, d c, n 3, t 3, u 3, k undefined, a 2, f undefined,
    v undefined, a 3, a 4, p, q, e]
---*/
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
process.nextTick(() => {
  console.log("b");
  const p1 = Promise.reject("c").catch((e1) => {
    console.log("d", e1.name || e1);
    process.nextTick(() => console.log("e"));
  });
  p1.then((v1) => console.log(`f ${v1}`));
});
process.nextTick((v2) => console.log(`g ${v2}`), 1);
process.nextTick(() => console.log("h"));
const p2 = Promise.resolve(3);
process.nextTick(() => {
  console.log("i");
  process.nextTick((v3) => {
    console.log(`j ${v3}`);
    Promise.resolve().then((v4) => console.log(`k ${v4}`));
  }, 1);
});
process.nextTick(() => {
  process.nextTick(() => console.log("l"));
  const f1 = () => {
    console.log("m");
    return undefined;
  };
  f1();
  p2.then((v5) => console.log(`n ${v5}`));
});
p2.then((v6) => {
  console.log(`o ${v6}`);
  process.nextTick(() => console.log("p"));
  process.nextTick(() => console.log("q"));
});
process.nextTick(() => console.log("r"));
process.nextTick(() => {
  console.log("s");
  p2.then((v7) => console.log(`t ${v7}`));
  const p3 = p2.then((v8) => console.log(`u ${v8}`));
  p3.then((v9) => console.log(`v ${v9}`));
});
