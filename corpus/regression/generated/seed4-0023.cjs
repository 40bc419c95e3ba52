/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, p undefined, a 2, q undefined, f, g undefined, h]
  - [a 1, p undefined, a 2, q undefined, f, g undefined, h, b, c 1, d 1, e]
  - [a 1, p undefined, a 2, q undefined, b, c 1, d 1, e, f, g undefined, h]
---*/
const timers = require("timers/promises");
(async () => {
  for (let i = 1; i <= 2; i++) console.log("a", await i);
})();
timers.setTimeout(1, 1, { ref: false }).then(async () => {
  console.log("b");
  const v1 = await 1;
  console.log(`c ${v1}`);
  for await (const v2 of [3]) {
    console.log(`d ${v1}`);
  }
  console.log("e");
});
const i1 = setImmediate(() => {
  console.log("f");
  i1.unref();
  const p1 = Promise.resolve();
  p1.then((v3) => console.log(`g ${v3}`));
});
Promise.resolve(Promise.resolve(1));
setImmediate(() => {
  console.log("h");
  clearImmediate(i2);
});
const i2 = setImmediate(async () => {
  console.log("i");
  for await (const v4 of {
    left: 2,
    [Symbol.asyncIterator]() {
      return this;
    },
    next() {
      return { done: this.left-- <= 0, value: 2 };
    },
    async return() {
      console.log("j");
      return {};
    },
  }) {
    console.log(`k ${v4}`);
  }
  console.log("l");
  const ag1 = (async function* () {
    console.log("m");
    const v5 = yield* [undefined, 2];
    console.log(`n ${v5}`);
  })();
  ag1.next().then((step1) => console.log(`o ${step1.value}`, step1.done));
});
Promise.resolve().then((v6) => console.log(`p ${v6}`)).then((v7) => {
  console.log(`q ${v7}`);
  return v7;
}, async (e1) => {
  console.log("r", e1.name || e1);
  for await (const v8 of [undefined, 2, 1]) {}
  console.log("s");
  for await (const v9 of [3]) {
    console.log(`t ${v9}`);
  }
  console.log("u");
});
