/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [a 1, h, i, j undefined, c undefined, l undefined false, e undefined, f undefined, f undefined,
    m 1, n, o, p 1, q 1 false, r undefined true, g, v, s 1, u, w, x 1, s 2, b, t, d]
  - [a 1, h, i, j undefined, c undefined, l undefined false, e undefined, f undefined, f undefined,
    m 1, n, o, p 1, q 1 false, r undefined true, g, v, s 1, u, w, x 1, s 2, b, d, t]
  - [a 1, h, i, j undefined, c undefined, l undefined false, e undefined, f undefined, f undefined,
    m 1, n, o, p 1, q 1 false, r undefined true, g, v, s 1, u, w, x 1, s 2, d, b, t]
  - [a 1, h, i, j undefined, c undefined, l undefined false, e undefined, f undefined, f undefined,
    m 1, n, o, p 1, q 1 false, r undefined true, g, d, v, s 1, u, w, x 1, s 2, b, t]
  - [a 1, h, i, j undefined, c undefined, l undefined false, e undefined, f undefined, f undefined,
    m 1, n, o, p 1, q 1 false, r undefined true, d, g, v, s 1, u, w, x 1, s 2, b, t]
---*/
class Sub extends Promise {}
const p1 = Promise.resolve(Sub.resolve(1).then((v1) => {
  console.log(`a ${v1}`);
  Sub.resolve(2);
  setTimeout(() => console.log("b"), 0);
})).then((v2) => {
  console.log(`c ${v2}`);
  return v2;
});
setTimeout(() => {
  console.log("d");
  p1.then(() => {});
}, 10);
p1.then((v3) => {
  console.log(`e ${v3}`);
  for (const v4 of [2, undefined]) {
    console.log(`f ${v3}`);
  }
});
setTimeout(() => console.log("g"), 1);
queueMicrotask(() => {
  console.log("h");
  const ag1 = (async function* () {
    console.log("i");
    const v5 = yield Promise.resolve();
    console.log(`j ${v5}`);
    yield Promise.resolve();
    console.log(`k ${v5}`);
  })();
  ag1.next().then((step1) => console.log(`l ${step1.value}`, step1.done));
  ag1.next();
});
process.nextTick((v6) => {
  console.log(`m ${v6}`);
  queueMicrotask(() => {
    console.log("n");
    const ag2 = (async function* () {
      console.log("o");
      yield v6;
      console.log(`p ${v6}`);
    })();
    ag2.next().then((step2) => console.log(`q ${step2.value}`, step2.done));
    ag2.next().then((step3) => console.log(`r ${step3.value}`, step3.done));
  });
}, 1);
p1.then(() => 3);
setTimeout((v7) => {
  queueMicrotask(function step(i = 1) {
    console.log("s", i);
    if (i < 2) queueMicrotask(() => step(i + 1));
  });
  setTimeout(() => console.log("t"), 5);
  process.nextTick(() => {}, 1);
  queueMicrotask(() => console.log("u"));
  console.log("v");
  queueMicrotask(() => console.log("w"));
  p1.then(() => console.log(`x ${v7}`));
}, 1, 1);
