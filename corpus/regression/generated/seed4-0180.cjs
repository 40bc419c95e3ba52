/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [g, i, s, t 1, a, b, f 1]
    exit_code: 1
  - order: [g, i, s, h 1, t 1, a, b, f 1]
    exit_code: 1
  - order: [g, i, s, h 1, o, p 1, t 1, a, b, f 1]
    exit_code: 1
---*/
let n1 = 0;
const i1 = setImmediate(() => {
  console.log("a");
  i1.unref();
});
i1.unref();
const d1 = Promise.withResolvers();
setTimeout(() => d1.resolve(1));
const i3 = setImmediate(() => {
  console.log("b");
  const k1 = Promise.reject(new Error("c"));
  setTimeout(() => k1.catch((e1) => {
    console.log("d", e1.name || e1);
    setImmediate(function turn(i = 1) {
      console.log("e", i);
      if (i < 2) setImmediate(turn, i + 1);
    });
  }));
  process.nextTick((v1) => console.log(`f ${v1}`), 1);
});
try {
  console.log("g");
  d1.promise.then((v2) => console.log(`h ${v2}`));
} finally {
  console.log("i");
}
process.once("rejectionHandled", () => {
  console.log("j");
  queueMicrotask(() => {
    console.log("k");
    console.log("l", typeof this);
  });
  queueMicrotask(() => console.log("m"));
});
const i2 = setImmediate(() => console.log("n"));
setTimeout(() => {
  console.log("o");
  d1.promise.then((v3) => console.log(`p ${v3}`));
}, 3);
i1.unref();
i2.ref();
i3.ref();
i1.ref();
setImmediate(() => {
  console.log("q");
  process.nextTick(() => console.log("r"));
});
queueMicrotask(() => {
  console.log("s");
  const k2 = new MessageChannel();
  k2.port1.once("message", (v4) => console.log(`t ${v4}`));
  k2.port2.postMessage(1);
});
setImmediate(function () {
  console.log("u");
  const t1 = setInterval(() => {
    if (++n1 >= 2) clearInterval(t1);
    console.log("v");
    Promise.reject("w").then(function (v5) {
      console.log(`x ${v5}`);
    }, (e2) => console.log("y", e2.name || e2));
  }, 3);
});
