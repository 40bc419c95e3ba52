/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c, r, s, d, b 1, o, u, b 2, v 2, b 3, b 4, p, q undefined, e 1, g undefined, h, f]
  - [c, r, s, d, b 1, o, u, b 2, v 2, b 3, b 4, e 1, g undefined, h, p, q undefined, f]
---*/
const timers = require("timers/promises");
class Sub extends Promise {}
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
});
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("b", i));
process.nextTick(() => {
  console.log("c");
  process.nextTick(() => console.log("d"));
  Sub.resolve(timers.setTimeout(1, 1).then((v1) => {
    console.log(`e ${v1}`);
    setImmediate(() => console.log("f"));
  })).then((v2) => {
    console.log(`g ${v2}`);
    process.nextTick(() => console.log("h"));
  });
});
const t1 = setTimeout(() => {
  console.log("i");
  clearInterval(t1);
  clearInterval(t1);
  clearInterval(t1);
  clearInterval(t1);
  queueMicrotask(() => {
    console.log("j");
    for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("k", i));
    class Sub1 extends Promise {
      then(...handlers) {
        console.log("l");
        return super.then(...handlers);
      }
    }
    Promise.resolve(Sub1.resolve(undefined)).then((v3) => console.log(`m ${v3}`));
    Promise.resolve(Sub1.resolve(undefined)).then((v4) => console.log(`n ${v4}`));
  });
}, 5);
const p1 = Promise.any([{ then: (resolve1) => resolve1(timers.setTimeout(2, 1, { signal: AbortSignal.abort() })) }, 2]);
clearTimeout(t1);
queueMicrotask(() => {
  console.log("o");
  clearTimeout(t1);
});
setImmediate(() => {
  console.log("p");
  Promise.resolve().then((v5) => console.log(`q ${v5}`));
});
p1.then(null);
process.nextTick(() => console.log("r"));
process.nextTick(() => {
  console.log("s");
  const t2 = setTimeout(() => console.log("t"), 1);
  clearInterval(t2);
  clearInterval(t2);
  queueMicrotask(() => console.log("u"));
  clearInterval(t1);
  clearTimeout(t2);
  p1.then((v6) => console.log(`v ${v6}`));
});
