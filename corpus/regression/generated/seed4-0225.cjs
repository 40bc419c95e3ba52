/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, h, i 0, i 1, r, t, w 1, j, j, w 2, k 0, k 1, u 3, v 2, l, m, f undefined, g undefined,
    n, o, o, p 3, q 1, a 0, e, s 0, c undefined, b, e]
---*/
const timers = require("timers/promises");
class Sub extends Promise {}
let n1 = 0;
process.once("beforeExit", (v1) => {
  console.log(`a ${v1}`);
  setImmediate(() => console.log("b"));
  Promise.resolve().then((v2) => console.log(`c ${v2}`));
});
process.nextTick(() => {
  console.log("d");
  process.on("beforeExit", () => {
    if (n1++ >= 2) return;
    console.log("e");
  });
  setImmediate(() => {
    const p1 = Promise.race([undefined, undefined]).then((v3) => console.log(`f ${v3}`));
    p1.then((v4) => console.log(`g ${v4}`));
  });
});
for (const v5 of [{ then: (resolve1) => resolve1({ then: (resolve2) => resolve2(3) }) }, 1]) {}
process.nextTick(() => {
  console.log("h");
  for (let v6 = 0; v6 < 2; v6++) {
    console.log(`i ${v6}`);
    queueMicrotask(() => {
      console.log("j");
      Promise.resolve(v6).then((v7) => console.log(`k ${v7}`));
    });
  }
});
setImmediate(() => {
  console.log("l");
  process.nextTick(() => {
    console.log("m");
    setImmediate(() => {
      console.log("n");
      timers.scheduler.wait(1);
      class Sub1 extends Promise {
        static get [Symbol.species]() {
          console.log("o");
          return Promise;
        }
      }
      Promise.resolve(Sub1.resolve(3)).then((v8) => console.log(`p ${v8}`));
      Promise.resolve(Sub1.resolve(1)).then((v9) => console.log(`q ${v9}`));
    });
  });
});
process.nextTick(() => {
  console.log("r");
  timers.setImmediate({ then: (resolve3) => resolve3(undefined) });
  process.once("beforeExit", (v10) => console.log(`s ${v10}`));
});
Sub.resolve(2);
class Sub2 extends Promise {
  static get [Symbol.species]() {
    console.log("t");
    return this;
  }
}
Promise.resolve(Sub2.resolve(3)).then((v11) => {
  console.log(`u ${v11}`);
  Promise.resolve(Promise.resolve(2)).then((v12) => {
    console.log(`v ${v12}`);
    return v11;
  });
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("w", i));
