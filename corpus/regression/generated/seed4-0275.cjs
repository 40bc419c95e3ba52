/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [f, i, y, z 1, j 2, q 1, s 1, w 1, z 2, v t, z 3, z 4, z 5, z 6, a UnhandledPromiseRejection,
    a TypeError, b 1, b 1, b 2, b 2, m 1, r 4, d 3, d undefined, d 1, e, g, h, n, p, x]
  - [f, i, y, z 1, j 2, q 1, s 1, w 1, z 2, v t, z 3, z 4, z 5, z 6, a UnhandledPromiseRejection,
    a TypeError, b 1, b 1, b 2, b 2, n, p, x, m 1, r 4, d 3, d undefined, d 1, e, o, g, h]
  - [f, i, y, z 1, j 2, q 1, s 1, w 1, z 2, v t, z 3, z 4, z 5, z 6, a UnhandledPromiseRejection,
    a TypeError, b 1, b 1, b 2, b 2, n, p, m 1, r 4, d 3, d undefined, d 1, e, o, g, h, x]
---*/
let n1 = 0, n2 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("b", i));
});
const k1 = Promise.reject("c");
setImmediate(() => k1.catch(async () => {
  for await (const v1 of [3, undefined, 1]) {
    console.log(`d ${v1}`);
  }
  console.log("e");
  return await 2;
}));
process.nextTick(() => {
  console.log("f");
  setImmediate(() => console.log("g"));
  setImmediate(() => console.log("h"));
  (async () => {
    console.log("i");
    const v2 = await 2;
    console.log(`j ${v2}`);
    await await Promise.reject(new TypeError("k"));
    console.log(`l ${v2}`);
  })();
});
const k2 = new MessageChannel();
k2.port1.once("message", (v3) => console.log(`m ${v3}`));
k2.port2.postMessage(1);
const t1 = setTimeout(() => {
  console.log("n");
  process.once("rejectionHandled", async () => console.log("o"));
  process.nextTick(async () => console.log("p"));
}, 2);
const d1 = Promise.withResolvers();
process.nextTick(() => d1.resolve(1));
d1.promise.then((v4) => {
  console.log(`q ${v4}`);
  const c1 = new MessageChannel();
  setImmediate(() => c1.port1.close());
  c1.port2.postMessage(4);
  c1.port1.on("message", () => {
    if (n2++ >= 3) return;
    return 3;
  });
  c1.port2.postMessage(2);
  c1.port1.once("message", (v5) => console.log(`r ${v5}`));
  c1.port2.postMessage(1);
});
d1.promise.then((v6) => {
  console.log(`s ${v6}`);
  Promise.reject("t").then(async () => console.log(`u ${v6}`), (e2) => console.log("v", e2.name || e2));
});
d1.promise.then((v7) => {
  console.log(`w ${v7}`);
  return 3;
});
setTimeout(() => {
  console.log("x");
  clearInterval(t1);
}, 2);
process.nextTick(() => console.log("y"));
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("z", i));
