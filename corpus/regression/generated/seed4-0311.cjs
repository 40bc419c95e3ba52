/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, f 1, a, c 1, d, g, b, h 2, i, b, k 3, o, u, x, ab 1, c 2, c 1, d, c 1, d, 'm 3,3,1', v,
    z, ab 2, c 3, c 2, c 2, n undefined, aa 1, ab 3, c 4, c 3, c 3, aa 2, ab 4, c 5, c 4, c 4,
    aa 3, ab 5, c 6, c 5, c 5, aa 4, ab 6, c 7, c 6, c 6, c 8, c 7, c 7, c 8, c 8, j, y, l undefined,
    w, s, p, q 0, t, r]
---*/
const timers = require("timers/promises");
queueMicrotask(() => console.log("a"));
const o1 = {
  count: 0,
  get next() {
    console.log("b");
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("c", i));
    queueMicrotask(() => console.log("d"));
    return ++this.count;
  },
  set next(count) {
    this.count = count;
  },
  reporter() {
    return () => console.log("e", this.count);
  },
};
console.log("f", o1.next);
queueMicrotask(() => {
  console.log("g");
  console.log("h", o1.next);
});
queueMicrotask(() => {
  console.log("i");
  queueMicrotask(() => {});
  process.nextTick(() => console.log("j"));
  console.log("k", o1.next);
  timers.setImmediate(undefined).then((v1) => console.log(`l ${v1}`));
});
const p1 = Promise.all([3, 3, 1]).then((v2) => console.log(`m ${v2}`)).then((v3) => console.log(`n ${v3}`));
queueMicrotask(() => {
  console.log("o");
  o1.next = 5;
  p1;
});
process.once("beforeExit", (v4) => {
  queueMicrotask(() => console.log("p"));
  p1.then(() => {
    console.log(`q ${v4}`);
    queueMicrotask(() => console.log("r"));
  });
  const et1 = new EventTarget();
  et1.addEventListener("x", () => console.log("s"), { once: true });
  process.nextTick(() => et1.dispatchEvent(new Event("x")));
  et1.dispatchEvent(new Event("x"));
  const et2 = new EventTarget();
  et2.addEventListener("x", () => console.log("t"), { once: true });
  queueMicrotask(() => et2.dispatchEvent(new Event("x")));
});
queueMicrotask(() => {
  console.log("u");
  const et3 = new EventTarget();
  et3.addEventListener("x", () => {
    console.log("v");
    return timers.setTimeout(1, 1);
  }, { once: true });
  queueMicrotask(() => et3.dispatchEvent(new Event("x")));
  timers.setImmediate(1, { ref: false }).then(() => console.log("w"));
});
queueMicrotask(() => {
  console.log("x");
  process.nextTick(() => console.log("y"));
  queueMicrotask(() => {
    console.log("z");
    for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("aa", i));
  });
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("ab", i));
