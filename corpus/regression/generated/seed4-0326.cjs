/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [n, s, w 1, w 2, d a, w 3, e 1, w 4, e 2, w 5, e 3, w 6, f, g undefined, h 1, o, q 1, r, t
      1, i, l, m, j 1, k 3]
  - [n, s, w 1, w 2, d a, w 3, e 1, w 4, e 2, w 5, e 3, w 6, f, g undefined, h 1, o, q 1, r, t
      1, i, l, j 1, k 3, m]
  - [n, s, w 1, w 2, d a, w 3, e 1, w 4, e 2, w 5, e 3, w 6, f, g undefined, h 1, o, q 1, r, t
      1, i, j 1, k 3, l, m]
---*/
const events = require("events");
const p1 = Promise.reject("a").then(function (v1) {
  console.log(`b ${v1}`);
}).then((v2) => console.log(`c ${v2}`)).catch((e1) => {
  console.log("d", e1.name || e1);
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("e", i));
});
const p2 = Promise.resolve(3).finally(() => new Promise((resolve1) => setTimeout(resolve1, 10)));
const d1 = Promise.withResolvers();
setImmediate(() => d1.resolve(1));
d1.resolve({ then: (resolve2) => setImmediate(() => resolve2(3)) });
setImmediate(() => {
  console.log("f");
  p1.then((v3) => console.log(`g ${v3}`));
});
setImmediate((v4) => {
  console.log(`h ${v4}`);
  setImmediate(async () => {
    console.log("i");
    const v5 = await p2;
    console.log(`j ${v4}`);
    await undefined;
    console.log(`k ${v5}`);
  });
  setImmediate(() => {
    console.log("l");
    setTimeout(() => console.log("m"), 1);
  });
}, 1);
process.nextTick(() => {
  console.log("n");
  d1.promise.then(() => {
    var x1 = 0;
    if (x1++ < 2) {
      console.log("o");
    } else {
      console.log("p");
    }
    console.log("q", x1);
    return {
      then(resolve3) {
        console.log("r");
        resolve3(1);
      },
    };
  });
});
class Sub1 extends Promise {
  then(...handlers) {
    console.log("s");
    return super.then(...handlers);
  }
}
Promise.resolve(Sub1.resolve({ then: (resolve4) => setImmediate(() => resolve4(1)) })).then((v6) => {
  console.log(`t ${v6}`);
  process.once("uncaughtException", function (e2) {
    console.log("u", e2.name || e2);
    const ee1 = new events.EventEmitter();
    events.once(ee1, "x").then(() => console.log(`v ${v6}`));
    queueMicrotask(() => ee1.emit("x", 4));
  });
  return 3;
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("w", i));
