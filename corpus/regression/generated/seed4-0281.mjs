/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - order: [m, j h, r, y 1, l, y 2, y 3, y 4, y 5, y 6, k, a 1]
    exit_code: 1
  - order: [m, j h, r, y 1, l, y 2, y 3, y 4, y 5, y 6, k, c undefined, e, n undefined, p undefined
        false, q 2 false, s undefined, o undefined, t, d 1, a 1]
    exit_code: 1
  - order: [m, j h, r, y 1, l, y 2, y 3, y 4, y 5, y 6, k, c undefined, e, d 1, a 1]
    exit_code: 1
  - order: [m, j h, r, y 1, l, y 2, y 3, y 4, y 5, y 6, k, c undefined, e, n undefined, p undefined
        false, q 2 false, s undefined, o undefined, t, u, v, x, d 1, a 1]
    exit_code: 1
---*/
setImmediate((v1) => {
  console.log(`a ${v1}`);
  throw "b";
}, 1);
new Promise((resolve1) => setTimeout(resolve1, 2)).then((v2) => {
  console.log(`c ${v2}`);
  const c1 = new MessageChannel();
  setTimeout(() => c1.port2.close(), 12);
  c1.port1.once("message", (v3) => console.log(`d ${v3}`));
  c1.port2.postMessage(1);
  queueMicrotask(() => console.log("e"));
});
const i2 = setImmediate(() => {
  console.log("f");
  const i1 = setImmediate(() => {
    console.log("g");
    i1.unref();
  });
});
Promise.reject("h").then((v4) => {
  console.log(`i ${v4}`);
  new Promise((resolve2) => setTimeout(resolve2, 2));
}, (e1) => {
  console.log("j", e1.name || e1);
  process.nextTick(() => console.log("k"));
  clearImmediate(i2);
  queueMicrotask(() => console.log("l"));
});
process.nextTick(() => {});
const ag1 = (async function* () {
  console.log("m");
  const v5 = yield await new Promise((resolve3) => setTimeout(resolve3, 2));
  console.log(`n ${v5}`);
  yield* [3, 2, v5];
  console.log(`o ${v5}`);
})();
ag1.next().then((step1) => console.log(`p ${step1.value}`, step1.done));
ag1.next();
ag1.next().then((step2) => console.log(`q ${step2.value}`, step2.done));
queueMicrotask(async () => {
  console.log("r");
  for await (const v6 of ag1) {
    console.log(`s ${v6}`);
  }
  console.log("t");
});
setTimeout(async () => {
  console.log("u");
  for await (const v7 of [3, 1]) {}
  console.log("v");
  for await (const v8 of ag1) {
    console.log(`w ${v8}`);
  }
  console.log("x");
}, 3);
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("y", i));
