/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [a, a, g, b 1, e, i undefined false, e, f 1, j 2, c, d, k 1 true]
  - [a, a, g, b 1, e, i undefined false, e, f 1, j 2, c, d]
---*/
import timers from "node:timers/promises";
class Sub extends Promise {}
let n1 = 0, n2 = 0;
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  if (n1++ >= 2) return;
  console.log("a");
  return 2;
});
et1.dispatchEvent(new Event("x"));
et1.addEventListener("x", () => {
  Object.assign(Promise.resolve(1), { constructor: Object }).then((v1) => console.log(`b ${v1}`));
}, { once: true });
Promise.resolve().then(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  if (n2++ >= 2) return;
});
et1.dispatchEvent(new Event("x"));
process.nextTick(() => {
  console.log("c");
  et1.dispatchEvent(new Event("x"));
  et1.addEventListener("x", () => console.log("d"), { once: true });
  Promise.resolve().then(() => et1.dispatchEvent(new Event("x")));
});
class Sub1 extends Promise {
  static get [Symbol.species]() {
    console.log("e");
    return this;
  }
}
Promise.resolve(Sub1.resolve(Promise.resolve(1))).then((v2) => {
  console.log(`f ${v2}`);
  return Promise.resolve();
});
Sub.resolve(2).finally(() => {
  Promise.resolve(Promise.race([3, 1]));
});
const ag1 = (async function* () {
  console.log("g");
  const v3 = yield Promise.resolve(Promise.resolve());
  console.log(`h ${v3}`);
})();
ag1.next(1).then((step1) => {
  console.log(`i ${step1.value}`, step1.done);
  Promise.resolve(Sub1.resolve(2)).then((v4) => console.log(`j ${v4}`));
});
ag1.return(timers.setTimeout(1, 1, { signal: AbortSignal.timeout(2) })).then((step2) => console.log(`k ${step2.value}`, step2.done), function () {});
ag1.next().then(() => {
  Sub.resolve(2);
});
