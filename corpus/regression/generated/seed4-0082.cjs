/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [s, a x, e undefined, v, a w, b, b, a RangeError, a TypeError, b, b, a r, c, b, h, l, m 1,
    n 1, a UnhandledPromiseRejection, b, d, i, j, k, f undefined]
---*/
let n1 = 0, n2 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  queueMicrotask(() => console.log("b"));
});
setImmediate(() => {
  console.log("c");
  setImmediate(() => console.log("d"));
});
const p1 = Promise.resolve();
p1.then((v1) => {
  console.log(`e ${v1}`);
  process.once("beforeExit", () => console.log(`f ${v1}`));
  const c1 = new MessageChannel();
  setTimeout(() => c1.port2.close(), 12);
  c1.port1.postMessage(4);
  c1.port2.postMessage(4);
  throw new RangeError("g");
});
const i1 = setImmediate(() => {
  console.log("h");
  setImmediate(() => console.log("i"));
  setImmediate(() => {
    console.log("j");
    i1.unref();
    process.nextTick(() => console.log("k"));
  }).unref();
});
setImmediate(() => console.log("l"));
setImmediate(async (v2) => {
  console.log(`m ${v2}`);
  await v2;
  console.log(`n ${v2}`);
  for await (const v3 of [{ then: (resolve1, reject1) => reject1("o") }]) {
    console.log(`p ${v2}`);
  }
  console.log("q");
}, 1);
const c2 = new MessageChannel();
Promise.resolve().then(() => c2.port1.close());
c2.port2.onmessage = () => {
  if (n2++ >= 3) return;
  return { then: (resolve2, reject2) => reject2("r") };
};
c2.port1.postMessage(3);
(async () => {
  console.log("s");
  const v4 = await { then: (resolve3, reject3) => reject3(new TypeError("t")) };
  console.log(`u ${v4}`);
})();
queueMicrotask(() => {
  console.log("v");
  throw "w";
});
throw "x";
