/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [f, x 0, x 1, b 1, g 1, k, b 2, h 2, n l, s AggregateError, b 3, j i, b 4, ab rejected, b
      5, b 6, a UnhandledPromiseRejection, t UnhandledPromiseRejection, a UnhandledPromiseRejection,
    t UnhandledPromiseRejection, a UnhandledPromiseRejection, t UnhandledPromiseRejection, a UnhandledPromiseRejection,
    t UnhandledPromiseRejection, w AggregateError, w AggregateError, w AggregateError, w AggregateError,
    y, y]
---*/
let n1 = 0, n2 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  new Promise((resolve1) => setTimeout(resolve1, 2));
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("b", i));
const t1 = setTimeout(() => {
  console.log("c");
  queueMicrotask(() => console.log("d"));
}, 2);
const p1 = Promise.reject("e");
Object.assign(Promise.resolve(1), {
  then(...handlers) {
    console.log("f");
    return Promise.prototype.then.apply(this, handlers);
  },
}).then((v1) => {
  console.log(`g ${v1}`);
  Promise.resolve(2).then((v2) => console.log(`h ${v2}`));
  const k1 = Promise.reject("i");
  Promise.resolve().then(() => k1.catch((e2) => console.log("j", e2.name || e2)));
  clearInterval(t1);
  return v1;
});
queueMicrotask(() => {
  console.log("k");
  Promise.reject("l").then((v3) => console.log(`m ${v3}`), (e3) => console.log("n", e3.name || e3));
  p1.then(() => {});
});
Promise.any([Promise.reject(1)]).then((v4) => {
  console.log(`o ${v4}`);
  const k2 = Promise.reject(new Error("p"));
  Promise.resolve().then(() => k2.catch((e4) => {
    console.log("q", e4.name || e4);
    Promise.reject("r");
  }));
}, (e5) => {
  console.log("s", e5.name || e5);
  process.on("uncaughtException", (e6) => {
    if (n2++ >= 8) throw e6;
    console.log("t", e6.name || e6);
    Promise.reject(new RangeError("u")).then((v5) => console.log(`v ${v5}`), () => console.log("w", e5.name || e5));
  });
});
for (var v6 = 0; v6 < 2; v6++) {
  console.log(`x ${v6}`);
  setTimeout(() => console.log("y"), 0);
  p1.then(() => {
    console.log(`z ${v6}`);
    Promise.resolve().then(() => {});
  });
}
Promise.allSettled([{ then: (resolve2, reject1) => reject1(new RangeError("aa")) }]).then((all) => all.map((one) => one.status)).then((v7) => console.log(`ab ${v7}`), function (e7) {
  console.log("ac", e7.name || e7);
});
Promise.reject("ad").then((v8) => {
  console.log(`ae ${v8}`);
  Promise.resolve(1);
  return Promise.reject("af");
});
