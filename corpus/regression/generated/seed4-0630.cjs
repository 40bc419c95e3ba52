/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [l, m, q 2, r 4, s 4, h, m, n, z, a 1, c, e 1, f 4, o 5, u TypeError, aa, b 1, x TypeError,
    y undefined, b 2, ab undefined, ad 5, ac undefined, ae undefined, ah 5, ai 5, aj 6, af undefined,
    i undefined, j]
  - [l, m, q 2, r 4, s 4, h, m, n, z, a 1, c, e 1, f 4, o 5, u TypeError, aa, b 1, x TypeError,
    y undefined, b 2, ab undefined, ad 5, ac undefined, i undefined, j, ae undefined, ah 5, ai
      5, aj 6, af undefined]
---*/
const timers = require("timers/promises");
let n1 = 0;
Promise.race([1]).then((v1) => {
  console.log(`a ${v1}`);
  queueMicrotask(function step(i = 1) {
    console.log("b", i);
    if (i < 2) queueMicrotask(() => step(i + 1));
  });
  var x1 = 0;
  if (x1++ < 2) {
    console.log("c");
  } else {
    console.log("d");
  }
  console.log("e", x1++);
  console.log("f", x1 *= 2);
}, () => {
  timers.setTimeout(1, 1, { ref: false }).then(() => console.log("g"));
  Promise.resolve(1);
});
queueMicrotask(() => {
  console.log("h");
  timers.scheduler.wait(2).then((v2) => console.log(`i ${v2}`)).then(() => {
    Promise.try(() => console.log("j"));
  }, (e1) => console.log("k", e1.name || e1));
});
const et1 = new EventTarget();
et1.addEventListener("x", () => console.log("l"), { once: true });
queueMicrotask(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  if (n1++ >= 2) return;
  console.log("m");
});
et1.dispatchEvent(new Event("x"));
et1.addEventListener("x", () => console.log("n"), { once: true });
queueMicrotask(() => et1.dispatchEvent(new Event("x")));
Promise.resolve().then(() => x2).then((v3) => console.log(`o ${v3}`), () => {
  queueMicrotask(() => console.log("p"));
});
let x2 = 1;
console.log("q", x2 *= 2);
console.log("r", x2 *= 2);
console.log("s", x2++);
const p1 = Promise.resolve({ then: (resolve1, reject1) => reject1(new TypeError("t")) }).catch((e2) => {
  console.log("u", e2.name || e2);
  Promise.reject("v").then((v4) => console.log(`w ${v4}`), () => console.log("x", e2.name || e2));
}).then((v5) => {
  console.log(`y ${v5}`);
  return v5;
});
queueMicrotask(() => {
  console.log("z");
  queueMicrotask(() => console.log("aa"));
});
p1.then((v6) => {
  console.log(`ab ${v6}`);
  p1.then((v7) => console.log(`ac ${v7}`));
  console.log("ad", x2);
  timers.scheduler.wait(1).then((v8) => {
    console.log(`ae ${v8}`);
    Promise.resolve().then(() => x3).then(() => console.log(`af ${v6}`), (e3) => console.log("ag", e3.name || e3));
    var x3 = 1;
    console.log("ah", x2);
    console.log("ai", x2++);
    console.log("aj", x2++);
  });
});
