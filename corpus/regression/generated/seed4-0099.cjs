/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [n true, d TypeError, e, i 0, f, o 1, o 2, o 3, h undefined, g]
  - [n true, d TypeError, e, i 0, f, o 1, o 2, h undefined, o 3, g]
  - [n true, d TypeError, e, i 0, f, o 1, h undefined, o 2, o 3, g]
---*/
let n1 = 0;
Promise.resolve(Promise.reject(new TypeError("a"))).then((v1) => {
  console.log(`b ${v1}`);
  Promise.resolve();
  setImmediate(() => console.log("c"));
}, (e1) => console.log("d", e1.name || e1));
const i1 = setImmediate(() => {
  console.log("e");
  process.nextTick(() => {
    console.log("f");
    process.on("beforeExit", () => {
      if (n1++ >= 2) return;
      console.log("g");
    });
    clearImmediate(i1);
  });
  const p1 = new Promise((resolve1) => setTimeout(resolve1, 3));
  p1.then((v2) => console.log(`h ${v2}`));
  clearImmediate(i1);
  var x1 = 0;
  console.log("i", x1 *= 2);
  p1;
});
const g1 = (function* () {
  console.log("j");
  const v3 = yield Promise.resolve();
  console.log(`k ${v3}`);
  const k1 = Promise.resolve().then(() => k1);
  k1.catch((e2) => {
    console.log("l", e2.name || e2);
    return 1;
  });
  Promise.resolve().then(1);
  const v4 = yield 2;
  console.log(`m ${v4}`);
})();
console.log("n", g1.return(2).done);
setImmediate(function turn(i = 1) {
  console.log("o", i);
  if (i < 3) setImmediate(turn, i + 1);
});
