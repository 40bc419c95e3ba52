/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [b, d undefined, w s, a 1, j, k, l 3, m, n, o undefined, p undefined, q undefined, q undefined,
    r, g, a 2, h, i, a 3]
  - [b, d undefined, w s, a 1, j, k, l 3, m, n, o undefined, p undefined, q undefined, q undefined,
    r, g, a 2, h, a 3, i]
  - [b, d undefined, w s, a 1, j, k, l 3, m, n, o undefined, p undefined, q undefined, q undefined,
    r, a 2, g, a 3, h, i]
  - [b, d undefined, w s, a 1, j, k, l 3, m, n, o undefined, p undefined, q undefined, q undefined,
    r, a 2, a 3, g, h, i]
---*/
import fs from "node:fs";
setImmediate(function turn(i = 1) {
  console.log("a", i);
  if (i < 3) setImmediate(turn, i + 1);
});
(async () => {
  console.log("b");
  for await (const v1 of [undefined, { then: (resolve1, reject1) => reject1("c") }, 2]) {
    console.log(`d ${v1}`);
  }
  console.log("e");
})().then((v2) => console.log(`f ${v2}`), () => Promise.resolve());
setImmediate(() => {
  fs.readFile(import.meta.filename, () => {
    console.log("g");
    setImmediate(() => console.log("h"));
    fs.readFile(import.meta.filename, () => console.log("i"));
  });
});
setImmediate(() => {
  console.log("j");
  process.nextTick(async () => {
    console.log("k");
    const v3 = await 3;
    console.log(`l ${v3}`);
  });
});
setImmediate(async () => {
  console.log("m");
  const v5 = await Promise.resolve().then(null).finally(function () {
    console.log("n");
  }).then((v4) => console.log(`o ${v4}`));
  console.log(`p ${v5}`);
  for await (const v6 of [undefined, v5]) {
    console.log(`q ${v6}`);
  }
  console.log("r");
});
Promise.resolve({ then: (resolve2, reject2) => reject2("s") }).then((v7) => {
  console.log(`t ${v7}`);
  class Sub1 extends Promise {
    then(...handlers) {
      console.log("u");
      return super.then(...handlers);
    }
  }
  Promise.resolve(Sub1.resolve(v7)).then(() => console.log(`v ${v7}`));
}, function (e1) {
  console.log("w", e1.name || e1);
});
