/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, q, a, b, j, ah 1, ah 2, ah 3, d, e, f 1, g 3, h undefined, k 2, l undefined, m undefined,
    n, o, p, r 1, s undefined, u object, v, t, w undefined, y 3 false, z undefined false, aa,
    af ad, ag undefined false]
  - [i, q, a, b, j, ah 1, ah 2, ah 3, r 1, s undefined, u object, v, t, w undefined, y 3 false,
    z undefined false, aa, af ad, ag undefined false, d, e, f 1, g 3, h undefined, k 2, l undefined,
    m undefined, n, o, p]
---*/
const timers = require("timers/promises");
queueMicrotask(() => {
  console.log("a");
  const ag1 = (async function* () {
    console.log("b");
    const v1 = yield undefined;
    console.log(`c ${v1}`);
  })();
  ag1.next();
});
const i1 = setImmediate(() => {
  console.log("d");
  (async () => {
    console.log("e");
    const v2 = await 1;
    console.log(`f ${v2}`);
    const v3 = await 3;
    console.log(`g ${v3}`);
  })();
  clearImmediate(i1);
  const d1 = Promise.withResolvers();
  queueMicrotask(() => d1.resolve(1));
  d1.resolve(Promise.resolve());
  d1.promise.then((v4) => console.log(`h ${v4}`));
});
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  console.log("i");
  return 3;
}, { once: true });
queueMicrotask(() => et1.dispatchEvent(new Event("x")));
et1.dispatchEvent(new Event("x"));
queueMicrotask(() => console.log("j"));
timers.setImmediate(2).then((v5) => console.log(`k ${v5}`)).then((v6) => console.log(`l ${v6}`)).then((v7) => console.log(`m ${v7}`));
setImmediate(() => {
  console.log("n");
  et1.addEventListener("x", () => {
    console.log("o");
    queueMicrotask(() => console.log("p"));
  }, { once: true });
  queueMicrotask(() => et1.dispatchEvent(new Event("x")));
}).unref();
(async () => {
  console.log("q");
  const v8 = await timers.setTimeout(0, 1);
  console.log(`r ${v8}`);
  const v9 = await undefined;
  console.log(`s ${v9}`);
  queueMicrotask(() => console.log("t"));
  console.log("u", typeof this);
  const ag2 = (async function* () {
    console.log("v");
    const v10 = yield 3;
    console.log(`w ${v10}`);
    yield Promise.resolve();
    console.log(`x ${v10}`);
  })();
  ag2.next(1).then((step1) => {
    console.log(`y ${step1.value}`, step1.done);
    return 2;
  });
  ag2.next().then((step2) => {
    console.log(`z ${step2.value}`, step2.done);
    const ag3 = (async function* () {
      console.log("aa");
      yield 2;
      console.log(`ab ${v9}`);
      yield Promise.resolve();
      console.log(`ac ${v9}`);
    })();
    ag2.throw("ad").then(() => console.log(`ae ${step2.value}`, step2.done), (e1) => console.log("af", e1.name || e1));
    ag3.next().then(() => console.log(`ag ${step2.value}`, step2.done));
  });
})();
queueMicrotask(function step(i = 1) {
  console.log("ah", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
