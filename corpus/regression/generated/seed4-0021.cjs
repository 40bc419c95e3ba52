/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, b, r, j 1, m, o, x, y, c 1, d undefined, ac 1, c 2, g 3 false, i undefined true, l undefined
      true, n undefined true, t 3 false, ab undefined, ac 2, p 3 true, ac 3, u, h, w undefined,
    k 1, e, f 1, f 2, f 3, f 4, f 5, f 6, v, k 2, k 3]
---*/
console.log("a");
const ag1 = (async function* () {
  console.log("b");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("c", i));
  const v1 = yield 3;
  console.log(`d ${v1}`);
  setImmediate(function () {
    console.log("e");
    for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("f", i));
    Promise.resolve();
  });
})();
ag1.next(1).then((step1) => {
  console.log(`g ${step1.value}`, step1.done);
  process.nextTick(() => console.log("h"));
});
ag1.next().then((step2) => console.log(`i ${step2.value}`, step2.done));
process.nextTick((v2) => {
  console.log(`j ${v2}`);
  setImmediate(function turn(i = 1) {
    console.log("k", i);
    if (i < 3) setImmediate(turn, i + 1);
  });
}, 1);
ag1.next(1).then((step3) => {
  console.log(`l ${step3.value}`, step3.done);
  return undefined;
});
process.nextTick(() => {
  console.log("m");
  ag1.next(1).then((step4) => console.log(`n ${step4.value}`, step4.done));
});
process.nextTick(() => {
  console.log("o");
  ag1.return(3).then((step5) => console.log(`p ${step5.value}`, step5.done), (e1) => console.log("q", e1.name || e1));
});
const p1 = (async function* () {
  console.log("r");
  const v3 = yield 3;
  console.log(`s ${v3}`);
})().next().then((step6) => {
  console.log(`t ${step6.value}`, step6.done);
  return undefined;
});
const p2 = Promise.resolve().then((v4) => {
  process.nextTick(() => {
    console.log("u");
    setImmediate(() => console.log("v"));
    p1.then(() => console.log(`w ${v4}`));
  });
});
process.nextTick(() => {
  console.log("x");
  const ag2 = (async function* () {
    console.log("y");
    const v5 = yield 1;
    console.log(`z ${v5}`);
    yield undefined;
    console.log(`aa ${v5}`);
  })();
  ag2.next();
  p2.then((v6) => console.log(`ab ${v6}`));
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("ac", i));
