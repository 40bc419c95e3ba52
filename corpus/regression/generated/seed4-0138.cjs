/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, b 1, j, a 2, d 2 false, e undefined true, f undefined true, a 3, g 1, a 4, g 2, k undefined,
    a 5, g 3, j, a 6, l undefined, c, n, m undefined]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
const ag1 = (async function* () {
  const v1 = yield 2;
  console.log(`b ${v1}`);
  Promise.all([3]);
  timers.setTimeout(3, 1, { ref: false }).then(() => console.log("c"));
})();
ag1.next(1).then((step1) => console.log(`d ${step1.value}`, step1.done));
ag1.next(1).then((step2) => console.log(`e ${step2.value}`, step2.done));
ag1.next(1).then((step3) => {
  console.log(`f ${step3.value}`, step3.done);
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("g", i));
});
const k1 = performance.now() + 1.5;
while (performance.now() < k1) {}
ag1.next().then(() => {
  const c1 = new MessageChannel();
  Promise.resolve().then(() => c1.port2.close());
  c1.port2.onmessage = () => {
    if (n1++ >= 3) return;
    console.log("h");
  };
  c1.port1.postMessage(3);
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    console.log("i");
  };
  c1.port1.postMessage(3);
});
ag1.next();
class Sub1 extends Promise {
  then(...handlers) {
    console.log("j");
    return super.then(...handlers);
  }
}
Promise.resolve(Sub1.resolve(Promise.resolve())).then((v2) => {
  console.log(`k ${v2}`);
  Promise.resolve(Sub1.resolve(v2)).then((v3) => {
    console.log(`l ${v3}`);
    process.once("beforeExit", () => console.log(`m ${v3}`));
  });
  setTimeout(() => console.log("n"), 10);
});
