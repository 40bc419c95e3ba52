/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d undefined, t, e undefined, f undefined, u 3, v undefined, w undefined, y undefined false,
    z 3 false, c 1, h, i, j undefined, k 1, k 2, k 3, m, n 1, n 2, n 3, n 4, r, aa, ag, g, c 2,
    l 1, o, ab, ac, ad object, ae undefined, af undefined, p]
---*/
let n1 = 0, n2 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("b", i));
});
setImmediate(function turn(i = 1) {
  console.log("c", i);
  if (i < 2) setImmediate(turn, i + 1);
});
const p1 = Promise.resolve(Promise.resolve());
p1.then((v1) => {
  console.log(`d ${v1}`);
  Promise.resolve(v1).then((v2) => {
    console.log(`e ${v2}`);
    const p2 = Promise.resolve(v1);
    p2.then(() => {
      console.log(`f ${v2}`);
      p1;
    });
    setImmediate(() => console.log("g"));
  });
});
const i1 = setImmediate(() => {
  console.log("h");
  console.log("i");
  clearImmediate(i1);
  p1.then((v3) => {
    console.log(`j ${v3}`);
    for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("k", i));
    setImmediate((v4) => console.log(`l ${v4}`), 1);
  });
  p1.then(() => {});
});
setImmediate(() => {
  console.log("m");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("n", i));
  setImmediate(() => {
    console.log("o");
    setImmediate(() => console.log("p"));
  });
});
process.on("unhandledRejection", (e2) => {
  if (n2++ >= 4) return;
  console.log("q", e2.name || e2);
  return 2;
});
setImmediate(() => {
  console.log("r");
  clearImmediate(i1);
  process.once("rejectionHandled", () => console.log("s"));
});
queueMicrotask(() => {
  console.log("t");
  const p3 = Promise.race([3, 1, undefined]).then(null).then(function (v5) {
    console.log(`u ${v5}`);
  });
  p3.then((v6) => {
    console.log(`v ${v6}`);
    const ag1 = (async function* () {
      yield p1;
      console.log(`w ${v6}`);
      const v7 = yield 3;
      console.log(`x ${v7}`);
    })();
    ag1.next().then((step1) => console.log(`y ${step1.value}`, step1.done));
    ag1.next().then((step2) => console.log(`z ${step2.value}`, step2.done));
  });
});
setImmediate(() => {
  console.log("aa");
  setImmediate(function () {
    console.log("ab");
    queueMicrotask(() => {
      console.log("ac");
      console.log("ad", typeof this);
    });
    p1.then((v8) => {
      console.log(`ae ${v8}`);
      Promise.resolve().then((v9) => console.log(`af ${v9}`));
    });
  });
  queueMicrotask(() => console.log("ag"));
});
