/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [e d, s 1, f undefined, s 2, g undefined, s 3, s 4, s 5, s 6, s 7, s 8, h]
    exit_code: 1
---*/
const events = require("events");
let n1 = 0;
const i1 = setImmediate(() => {
  console.log("a");
  clearImmediate(i1);
  new Promise((resolve1) => resolve1(Promise.resolve(3)));
  Promise.resolve(1);
  const ee1 = new events.EventEmitter();
  ee1.once("x", (v1) => console.log(`b ${v1}`));
  setImmediate(() => ee1.emit("x", 1));
  setImmediate(() => console.log("c"));
});
clearImmediate(i1);
Promise.reject("d").catch((e1) => console.log("e", e1.name || e1)).then((v2) => console.log(`f ${v2}`)).then((v3) => {
  console.log(`g ${v3}`);
  return undefined;
});
setImmediate(() => {
  console.log("h");
  throw "i";
});
setImmediate(() => {
  console.log("j");
  setImmediate(() => console.log("k"));
});
Promise.resolve().then(null);
setImmediate(() => {
  console.log("l");
  const t1 = setInterval(() => {
    if (++n1 >= 2) clearInterval(t1);
    console.log("m");
  }, 10);
  setImmediate(() => console.log("n"));
  setImmediate(() => console.log("o"));
});
setImmediate((v4) => {
  console.log(`p ${v4}`);
  Promise.resolve();
  Promise.resolve(v4).then(() => {
    const f1 = () => console.log("q");
    f1();
    f1();
    f1();
  });
  const d1 = Promise.withResolvers();
  setImmediate(() => d1.resolve(1));
  d1.promise.then((v5) => console.log(`r ${v5}`));
}, 1);
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("s", i));
