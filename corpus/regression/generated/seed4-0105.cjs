/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [h 0, v, ae 1, v, af 2, v, ag 3, a, i, k 3, p, r, w, w, w, ah 1, j 1, ah 2, j 2, ah 3, j 3,
    u AbortError, f, c AbortError, e AbortError, s, t, g 0]
  - [h 0, v, ae 1, v, af 2, v, ag 3, a, i, k 3, p, r, w, w, w, ah 1, j 1, ah 2, j 2, ah 3, j 3,
    u AbortError, s, f, c AbortError, e AbortError, t, g 0]
---*/
const timers = require("timers/promises");
let n1 = 0;
queueMicrotask(() => {
  console.log("a");
  const ac1 = new AbortController();
  setImmediate(() => ac1.abort());
  timers.setImmediate(1, { signal: ac1.signal }).then(() => console.log("b"), (e1) => console.log("c", e1.name || e1));
  timers.setImmediate(1, { signal: ac1.signal }).then(() => console.log("d"), (e2) => console.log("e", e2.name || e2));
});
setImmediate(() => {
  console.log("f");
  process.once("beforeExit", (v1) => console.log(`g ${v1}`));
});
let x1 = 0;
console.log("h", x1 *= 2);
queueMicrotask(() => {
  console.log("i");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("j", i));
});
Promise.resolve(3).then((v2) => console.log(`k ${v2}`));
const c1 = new MessageChannel();
setTimeout(() => c1.port2.close());
c1.port2.close();
c1.port2.onmessage = () => {
  if (n1++ >= 3) return;
  console.log("l");
  setImmediate(() => {
    console.log("m");
    c1.port2.postMessage(4);
  }).unref();
};
c1.port1.postMessage(3);
c1.port1.once("message", (v3) => {
  console.log(`n ${v3}`);
  new Promise((resolve1) => setTimeout(resolve1, 3)).then((v4) => console.log(`o ${v4}`));
});
c1.port2.postMessage(1);
const p1 = Promise.resolve().finally(() => console.log("p"));
setTimeout(() => {
  process.once("unhandledRejection", (e3) => console.log("q", e3.name || e3));
}, 1);
const ac2 = new AbortController();
queueMicrotask(() => ac2.abort());
ac2.signal.addEventListener("abort", () => {
  console.log("r");
  setTimeout(() => {
    console.log("s");
    setTimeout(() => console.log("t"), 10);
  }, 2);
});
timers.setTimeout(1, 1, { signal: ac2.signal }).then(() => timers.setImmediate(++x1), (e4) => {
  console.log("u", e4.name || e4);
  return 3;
});
const o1 = {
  count: 0,
  get next() {
    console.log("v");
    queueMicrotask(() => {
      console.log("w");
      c1.port1.once("message", (v5) => {
        console.log(`x ${v5}`);
        const ag1 = (async function* () {
          console.log("y");
          const v6 = yield p1;
          console.log(`z ${v6}`);
          const v7 = yield new Promise((resolve2) => setTimeout(resolve2, 1));
          console.log(`aa ${v7}`);
        })();
        ag1.next().then((step1) => console.log(`ab ${step1.value}`, step1.done));
        ag1.next(1).then((step2) => console.log(`ac ${step2.value}`, step2.done));
      });
      c1.port2.postMessage(1);
    });
    return ++this.count;
  },
  set next(count) {
    this.count = count;
  },
  reporter() {
    return () => console.log("ad", this.count);
  },
};
console.log("ae", o1.next);
console.log("af", o1.next);
console.log("ag", o1.next);
queueMicrotask(function step(i = 1) {
  console.log("ah", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
