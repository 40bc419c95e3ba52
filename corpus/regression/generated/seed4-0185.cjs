/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m i, s 1, s 2, s 3, s 4, s 5, s 6, s 7, s 8]
---*/
const i1 = setImmediate(() => clearImmediate(i1));
const ag1 = (async function* () {
  console.log("a");
  const v1 = yield* {
    left: 1,
    [Symbol.asyncIterator]() {
      return this;
    },
    async next() {
      return { done: this.left-- <= 0, value: Promise.resolve(1) };
    },
    async return() {
      console.log("b");
      setImmediate(() => console.log("c"));
      return {};
    },
  };
  console.log(`d ${v1}`);
  clearImmediate(i1);
  const ag2 = (async function* () {
    console.log("e");
    const v2 = yield* (async function* () {
      console.log("f");
      yield 1;
      console.log(`g ${v1}`);
    })();
    console.log(`h ${v2}`);
  })();
  ag2.next().then(() => {});
})();
ag1.throw("i").then(async (step1) => {
  console.log(`j ${step1.value}`, step1.done);
  Promise.resolve().then(() => k1).catch((e1) => console.log("k", e1.name || e1));
  await 3;
  const k1 = 1;
  console.log("l");
}, (e2) => {
  console.log("m", e2.name || e2);
  process.once("uncaughtException", async (e3) => {
    console.log("n", e3.name || e3);
    for await (const v3 of [2, 3, 2]) {
      console.log(`o ${v3}`);
    }
    console.log("p");
    for await (const v4 of [1, 2, 1]) {
      console.log(`q ${v4}`);
    }
    console.log("r");
  });
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("s", i));
