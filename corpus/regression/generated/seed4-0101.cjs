/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c, f, e, b 1, b 2, b 3, b 4, b 5, b 6, b 7, b 8, j, d, i, k, m 1, n 0]
---*/
let n1 = 0, n2 = 0, n3 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  process.nextTick(() => {});
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("b", i));
process.nextTick(() => {
  console.log("c");
  setImmediate(function () {
    console.log("d");
  });
  process.nextTick(() => console.log("e"));
});
process.nextTick(function () {
  console.log("f");
  process.on("uncaughtException", (e2) => {
    if (n2++ >= 8) throw e2;
    console.log("g", e2.name || e2);
    Promise.resolve().then((v1) => console.log(`h ${v1}`));
  });
  setImmediate(() => console.log("i"));
});
setImmediate(() => {
  console.log("j");
  setImmediate(() => {
    console.log("k");
    process.once("uncaughtException", (error, origin) => console.log("l", origin));
    const d1 = Promise.withResolvers();
    process.nextTick(() => d1.resolve(1));
    d1.promise.then((v2) => console.log(`m ${v2}`));
    d1.promise.then(() => {});
    d1.promise.then(() => {});
  });
  process.once("exit", (v3) => console.log(`n ${v3}`));
});
process.on("uncaughtException", (e3) => {
  if (n3++ >= 8) throw e3;
  process.once("rejectionHandled", () => {
    console.log("o");
    process.nextTick(() => {
      console.log("p");
      queueMicrotask(function () {
        console.log("q");
      });
    });
  });
  setImmediate(() => {}, 1);
  process.nextTick(() => console.log("r"));
});
