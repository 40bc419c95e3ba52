/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, o undefined, a 2, p undefined, j 1, l 1, b, q, r 1, k, m, n, c, d, e, s, t undefined]
---*/
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
setImmediate(() => {
  console.log("b");
  setImmediate(() => console.log("c"));
  setImmediate(() => console.log("d"));
  setImmediate(() => console.log("e"));
});
process.once("unhandledRejection", function (e1) {
  console.log("f", e1.name || e1);
  setImmediate(function () {
    console.log("g");
  });
  setImmediate(() => {
    console.log("h");
    setImmediate(() => console.log("i"));
  });
});
const k1 = new MessageChannel();
k1.port1.once("message", (v1) => {
  console.log(`j ${v1}`);
  setImmediate(() => console.log("k"));
  Promise.resolve().then(() => {}).then(() => console.log(`l ${v1}`));
  setImmediate(() => console.log("m"));
  setImmediate(() => console.log("n"));
});
k1.port2.postMessage(1);
const p1 = Promise.resolve(Promise.resolve()).then((v2) => console.log(`o ${v2}`)).then((v3) => console.log(`p ${v3}`));
setImmediate(() => {
  console.log("q");
  Promise.resolve(1).then((v4) => console.log(`r ${v4}`));
  setImmediate(() => {
    console.log("s");
    p1.then((v5) => console.log(`t ${v5}`));
  });
});
