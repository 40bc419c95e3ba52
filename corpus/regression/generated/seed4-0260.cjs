/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - ['f [object Object]', g, j false, 'f [object Promise]', g, j false, f 3, g, j false, a, e
      undefined, p, r, t 1, b 1, t 2, b 2, t 3, b 3, 'k ,2,2', t 4, b 4, t 5, b 5, t 6, t 7, t
      8, s, l, m, m, n 1, o 1, q, c 0, d]
  - ['f [object Object]', g, j false, 'f [object Promise]', g, j false, f 3, g, j false, a, e
      undefined, p, r, t 1, b 1, t 2, b 2, t 3, b 3, 'k ,2,2', t 4, b 4, t 5, b 5, t 6, t 7, t
      8, l, m, m, n 1, o 1, s, q, c 0, d]
  - ['f [object Object]', g, j false, 'f [object Promise]', g, j false, f 3, g, j false, a, e
      undefined, p, r, t 1, b 1, t 2, b 2, t 3, b 3, 'k ,2,2', t 4, b 4, t 5, b 5, t 6, t 7, t
      8, l, m, m, n 1, o 1, q, s, c 0, d]
---*/
queueMicrotask(() => {
  console.log("a");
  queueMicrotask(function step(i = 1) {
    console.log("b", i);
    if (i < 5) queueMicrotask(() => step(i + 1));
  });
});
process.once("beforeExit", (v1) => {
  console.log(`c ${v1}`);
  setTimeout(() => console.log("d"), 2);
});
for (const v2 of [{ then: (resolve1) => setTimeout(() => resolve1(2)) }, Promise.resolve().then((v3) => console.log(`e ${v3}`)), 3]) {
  console.log(`f ${v2}`);
  const g1 = (function* () {
    console.log("g");
    yield 2;
    console.log(`h ${v2}`);
    const v4 = yield 1;
    console.log(`i ${v4}`);
  })();
  console.log("j", g1.next(1).done);
}
Promise.all([Promise.resolve(), 2, { then: (resolve2) => queueMicrotask(() => resolve2(2)) }]).then((v5) => console.log(`k ${v5}`));
setTimeout(() => {
  console.log("l");
  class Sub1 extends Promise {
    then(...handlers) {
      console.log("m");
      return super.then(...handlers);
    }
  }
  Promise.resolve(Sub1.resolve(1)).then((v6) => console.log(`n ${v6}`));
  Promise.resolve(Sub1.resolve(1)).then((v7) => console.log(`o ${v7}`));
}, 0);
queueMicrotask(() => {
  console.log("p");
  setTimeout(() => console.log("q"), 10);
});
queueMicrotask(() => {
  console.log("r");
  setImmediate(() => console.log("s"));
});
Promise.all([undefined, Promise.resolve(), new Promise((resolve3) => setTimeout(resolve3, 5)).then(null)]);
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("t", i));
