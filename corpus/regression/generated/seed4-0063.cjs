/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, a 1, b, a 2, ag undefined true, n undefined true, q o, 'u [object Object]', v, z undefined
      true, ab undefined true, aa, ae undefined true, af undefined true, c, d, r, s, f, g 1, g
      2, g 3, g 4, g 5, t]
  - [e, a 1, b, a 2, ag undefined true, n undefined true, q o, 'u [object Object]', v, z undefined
      true, ab undefined true, aa, ae undefined true, af undefined true, c, f, g 1, g 2, g 3,
    g 4, g 5, d, r, s, t]
---*/
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  Promise.resolve(Promise.resolve());
  process.nextTick(() => console.log("c"));
});
const i2 = setImmediate(() => console.log("d"));
process.nextTick(() => {
  console.log("e");
  i1.unref();
  setTimeout(() => {}, 1);
});
const t1 = setTimeout(() => {
  console.log("f");
  queueMicrotask(function step(i = 1) {
    console.log("g", i);
    if (i < 5) queueMicrotask(() => step(i + 1));
  });
  queueMicrotask(() => {});
  i2.unref();
}, 1);
const ag1 = (async function* () {
  console.log("h");
  const v1 = yield Promise.resolve();
  console.log(`i ${v1}`);
  yield new Promise((resolve1) => setTimeout(resolve1, 1));
  console.log(`j ${v1}`);
  setImmediate(() => {
    console.log("k");
    process.nextTick((v2) => console.log(`l ${v2}`), 1);
  });
})();
ag1.return(ag1.return()).then(() => {}, (e1) => console.log("m", e1.name || e1));
ag1.next().then((step1) => {
  console.log(`n ${step1.value}`, step1.done);
  return 2;
});
ag1.throw("o").then((step2) => console.log(`p ${step2.value}`, step2.done), (e2) => console.log("q", e2.name || e2));
t1.ref();
const i1 = setImmediate(() => {
  console.log("r");
  queueMicrotask(() => console.log("s"));
  setTimeout(() => console.log("t"), 1.5);
});
ag1.next().then((v3) => {
  console.log(`u ${v3}`);
  Promise.try(() => console.log("v"));
});
const ag2 = (async function* () {
  console.log("w");
  const v4 = yield Promise.race([3, 3, 1]);
  console.log(`x ${v4}`);
  yield Promise.resolve();
  console.log(`y ${v4}`);
  return 1;
})();
ag1.next(1).then((step3) => {
  console.log(`z ${step3.value}`, step3.done);
  i2.unref();
  queueMicrotask(() => console.log("aa"));
});
ag1.next(1).then((step4) => {
  console.log(`ab ${step4.value}`, step4.done);
  const ag3 = (async function* () {
    console.log("ac");
    const v5 = yield Promise.resolve();
    console.log(`ad ${v5}`);
  })();
  ag2.next(1).then((step5) => console.log(`ae ${step5.value}`, step5.done));
  ag1.next().then((step6) => console.log(`af ${step6.value}`, step6.done));
});
ag2.return(Promise.resolve()).then(function (step7) {
  console.log(`ag ${step7.value}`, step7.done);
}, (e3) => console.log("ah", e3.name || e3));
