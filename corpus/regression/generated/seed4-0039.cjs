/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, f, p, p, c, n, b 3, g 3, j, j, o, o, o, o, k 1, l undefined, h 3, j, m undefined, i, d
      1, e 1, q, q, t, u undefined, t, u undefined, ab AbortError]
  - [a, f, p, p, c, n, b 3, g 3, j, j, o, o, o, o, k 1, l undefined, h 3, j, m undefined, i, ab
      AbortError, d 1, e 1, q, q, t, u undefined, t, u undefined]
---*/
const timers = require("timers/promises");
(async () => {
  console.log("a");
  const v1 = await 3;
  console.log(`b ${v1}`);
})();
process.nextTick(() => {
  console.log("c");
  const k1 = new MessageChannel();
  k1.port1.once("message", async (v2) => {
    console.log(`d ${v2}`);
    await v2;
    console.log(`e ${v2}`);
  });
  k1.port2.postMessage(1);
});
(async () => {
  console.log("f");
  const v3 = await 3;
  console.log(`g ${v3}`);
  await Object.assign(Promise.resolve(1), { constructor: Object });
  console.log(`h ${v3}`);
  process.nextTick(() => console.log("i"));
})();
class Sub1 extends Promise {
  static get [Symbol.species]() {
    console.log("j");
    return this;
  }
}
Promise.resolve(Sub1.resolve({ then: (resolve1) => resolve1(1) })).then((v4) => {
  console.log(`k ${v4}`);
  return 1;
});
Promise.resolve(Sub1.resolve(undefined)).then((v5) => {
  console.log(`l ${v5}`);
  Promise.resolve(Sub1.resolve(v5)).then(() => console.log(`m ${v5}`));
});
process.nextTick(() => {
  console.log("n");
  f1();
  function f1() {
    queueMicrotask(() => console.log("o"));
  }
  f1();
  f1();
  f1();
});
f2();
function f2() {
  console.log("p");
  setImmediate(() => console.log("q"));
  Promise.reject("r").then((v6) => console.log(`s ${v6}`), () => {
    process.nextTick(() => {});
  });
  const c1 = new MessageChannel();
  process.nextTick(() => c1.port1.close());
  c1.port1.once("close", async () => {
    console.log("t");
    const v7 = await Promise.resolve();
    console.log(`u ${v7}`);
  });
  c1.port1.postMessage(4);
  c1.port1.once("message", async (v8) => {
    console.log(`v ${v8}`);
    await Promise.resolve();
    console.log(`w ${v8}`);
  });
  c1.port2.postMessage(1);
}
f2();
timers.setTimeout(2, 1, { signal: AbortSignal.timeout(2) }).then((v9) => {
  console.log(`x ${v9}`);
  (async () => {
    console.log("y");
    for await (const v10 of [undefined]) {
      console.log(`z ${v10}`);
    }
    console.log("aa");
  })();
}, (e1) => console.log("ab", e1.name || e1));
