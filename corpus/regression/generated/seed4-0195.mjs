/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a, j, o, u, z 1, s 3, t, v, z 2, w, x undefined, y undefined, b undefined, d 2 false, f undefined
      true, i undefined true, m undefined true, r undefined true, g, e, h, n undefined false,
    p, q, c]
  - [a, j, o, u, z 1, s 3, t, v, z 2, w, x undefined, y undefined, b undefined, d 2 false, f undefined
      true, i undefined true, m undefined true, r undefined true, g, e, h, n undefined false,
    p, c, q]
  - [a, j, o, u, z 1, s 3, t, v, z 2, w, x undefined, y undefined, b undefined, d 2 false, f undefined
      true, i undefined true, m undefined true, r undefined true, g, e, h, n undefined false,
    c, p, q]
---*/
const ag1 = (async function* () {
  console.log("a");
  const v1 = yield { then: (resolve1) => resolve1(Promise.resolve({ then: (resolve2) => queueMicrotask(() => resolve2(2)) })) };
  console.log(`b ${v1}`);
  const t1 = setTimeout(() => {
    console.log("c");
    clearTimeout(t1);
  }, 3);
})();
ag1.next(1).then((step1) => {
  console.log(`d ${step1.value}`, step1.done);
  process.nextTick(() => console.log("e"));
});
ag1.next().then((step2) => {
  console.log(`f ${step2.value}`, step2.done);
  queueMicrotask(() => {
    console.log("g");
    process.nextTick(() => console.log("h"));
  });
});
ag1.next().then((step3) => {
  console.log(`i ${step3.value}`, step3.done);
  return { then: (resolve3) => Promise.resolve().then(() => resolve3(Promise.resolve(2))) };
});
queueMicrotask(() => {
  ag1.next().then(() => {});
  Promise.resolve(3);
  const ag2 = (async function* () {
    console.log("j");
    const v2 = yield { then: (resolve4) => process.nextTick(() => resolve4(undefined)) };
    console.log(`k ${v2}`);
    const v3 = yield 3;
    console.log(`l ${v3}`);
  })();
  ag1.next().then((step4) => console.log(`m ${step4.value}`, step4.done));
  ag2.next(1).then((step5) => console.log(`n ${step5.value}`, step5.done));
});
queueMicrotask(() => {
  console.log("o");
  setImmediate(() => {
    console.log("p");
    setTimeout(() => console.log("q"), NaN);
  });
  ag1.next().then((step6) => console.log(`r ${step6.value}`, step6.done));
});
const p1 = Promise.all([3]).then((v4) => {
  console.log(`s ${v4}`);
  console.log("t");
});
queueMicrotask(() => {});
queueMicrotask(() => {
  console.log("u");
  queueMicrotask(() => {
    console.log("v");
    queueMicrotask(() => console.log("w"));
    p1.then((v5) => {
      console.log(`x ${v5}`);
      p1.then(() => console.log(`y ${v5}`));
    });
  });
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("z", i));
