/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [f, g 1, o 4, p 8, ab, ae 16, af 16, ag 16, a, z, j, q AbortError, s, ak 1, b 1, aj RangeError,
    t, ac 1, ak 2, b 2, ak 3, b 3, r 2, ak 4, b 4, ak 5, ak 6, u undefined, w undefined, l AbortError,
    n AbortError, y 1, y 2, h, x, c 0, aa 0, d 1, d 2]
---*/
const timers = require("timers/promises");
process.nextTick(function () {
  console.log("a");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("b", i));
  process.once("exit", (v1) => {
    console.log(`c ${v1}`);
    for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("d", i));
    setTimeout(function () {
      console.log("e");
    }, 2);
  });
});
let x1 = 0;
if (x1++ % 2 === 0) {
  console.log("f");
  console.log("g", x1++);
  setTimeout(() => console.log("h"), 1);
} else {
  console.log("i");
}
queueMicrotask(() => {
  console.log("j");
  const ac1 = new AbortController();
  queueMicrotask(() => ac1.abort());
  timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("k"), (e1) => console.log("l", e1.name || e1));
  timers.setTimeout(1, 1, { signal: ac1.signal }).then(async () => console.log("m"), (e2) => console.log("n", e2.name || e2));
});
console.log("o", x1 *= 2);
console.log("p", x1 *= 2);
const p1 = timers.setTimeout(3, 1, { signal: AbortSignal.abort() }).catch(async (e3) => {
  console.log("q", e3.name || e3);
  return await 2;
}).then((v2) => {
  console.log(`r ${v2}`);
  return Promise.resolve();
});
queueMicrotask(() => {
  console.log("s");
  queueMicrotask(() => {
    console.log("t");
    p1.then((v3) => {
      console.log(`u ${v3}`);
      return 2;
    });
    process.once("unhandledRejection", (e4) => console.log("v", e4.name || e4));
    p1.then((v4) => {
      console.log(`w ${v4}`);
      setTimeout(() => console.log("x"), 2);
    });
  });
});
p1.then(() => {
  (async () => {
    for (let i = 1; i <= 2; i++) console.log("y", await i);
  })();
});
process.nextTick(async () => {
  console.log("z");
  process.on("exit", (code) => console.log("aa", code));
});
new Promise((resolve1, reject1) => {
  console.log("ab");
  Promise.resolve().then(() => x2).then((v5) => console.log(`ac ${v5}`), (e5) => console.log("ad", e5.name || e5));
  let x2 = 1;
  console.log("ae", x1 *= 2);
  console.log("af", x1);
  console.log("ag", x1++);
  process.nextTick(() => reject1(new RangeError("ah")));
}).then(async (v6) => console.log(`ai ${v6}`), async (e6) => console.log("aj", e6.name || e6));
(async () => {
  for (let i = 1; i <= 6; i++) console.log("ak", await i);
})();
