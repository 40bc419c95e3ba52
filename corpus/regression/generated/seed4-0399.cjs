/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [k, q, u, v 4, l 1]
    exit_code: 1
---*/
"use strict";
class Sub extends Promise {}
let n1 = 0, n2 = 0, n3 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
});
process.on("beforeExit", () => {
  if (n2++ >= 2) return;
  console.log("b");
  queueMicrotask(() => {
    console.log("c");
    process.on("beforeExit", () => {
      if (n3++ >= 2) return;
      console.log("d");
      for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("e", i));
      throw "f";
    });
    Promise.resolve().then(() => x1).then((v1) => console.log(`g ${v1}`), (e2) => console.log("h", e2.name || e2));
    var x1 = 1;
    console.log("i", x1 *= 2);
    console.log("j", x1);
  });
});
console.log("k");
process.on("exit", (code) => console.log("l", code));
process.once("rejectionHandled", () => console.log("m"));
const k1 = Promise.reject(new TypeError("n"));
Promise.resolve().then(() => k1.catch(() => {}));
try {
  process.once("beforeExit", (v2) => console.log(`o ${v2}`));
  throw "p";
} finally {
  console.log("q");
  Promise.resolve().then(() => x2).then((v3) => console.log(`r ${v3}`), (e3) => console.log("s", e3.name || e3));
  let x2 = 1;
  queueMicrotask(() => (x2 += 1));
  if (x2++ % 2 === 0) {
    console.log("t");
  } else {
    console.log("u");
  }
  console.log("v", x2 *= 2);
}
queueMicrotask(() => {
  console.log("w");
  new Promise((resolve1, reject1) => {
    console.log("x");
    Promise.resolve().then(() => reject1("y"));
  }).then((v4) => {
    console.log(`z ${v4}`);
    var x3 = 0;
    queueMicrotask(() => (x3 += 1));
    console.log("aa", x3++);
  }, (e4) => console.log("ab", e4.name || e4));
});
const p1 = Sub.all([Promise.resolve(2)]).then((v5) => {
  console.log(`ac ${v5}`);
  new Promise((resolve2) => resolve2(Promise.reject("ad")));
  throw "ae";
});
queueMicrotask(() => {
  console.log("af");
  p1.then(function (v6) {
    console.log(`ag ${v6}`);
  });
  throw "ah";
});
