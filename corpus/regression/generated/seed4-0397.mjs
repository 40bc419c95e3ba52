/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [c undefined, a 1, a 2, h TypeError, a 3, ae aa, k, b, d 1, e, i undefined, j undefined, f,
    g, l 0, m 1, m 2]
  - [c undefined, a 1, a 2, h TypeError, a 3, ae aa, k, d 1, e, i undefined, j undefined, b, f,
    g, l 0, m 1, m 2]
  - [c undefined, a 1, a 2, h TypeError, a 3, ae aa, k, d 1, e, b, i undefined, j undefined, f,
    g, l 0, m 1, m 2]
---*/
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
const i1 = setImmediate(() => {
  console.log("b");
  clearImmediate(i1);
});
console.log("c", typeof this);
setTimeout((v1) => {
  console.log(`d ${v1}`);
  queueMicrotask(() => console.log("e"));
  setTimeout(() => {
    console.log("f");
    process.nextTick(() => console.log("g"));
  }, 1);
}, 1, 1);
const k1 = Promise.resolve().then(() => k1);
k1.catch((e1) => {
  console.log("h", e1.name || e1);
  new Promise((resolve1) => setTimeout(resolve1, 1)).then(async (v2) => {
    console.log(`i ${v2}`);
    const v3 = await Promise.resolve();
    console.log(`j ${v3}`);
  });
  process.nextTick(() => {
    console.log("k");
    process.once("exit", (v4) => {
      console.log(`l ${v4}`);
      for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("m", i));
    });
  });
  process.nextTick(() => {});
});
const ag1 = (async function* () {
  console.log("n");
  const v9 = yield* (async function* () {
    console.log("o");
    const v5 = yield { then: (resolve2) => queueMicrotask(() => resolve2(undefined)) };
    console.log(`p ${v5}`);
    yield* (async function* () {
      console.log("q");
      const v6 = yield Promise.resolve();
      console.log(`r ${v5}`);
      const v8 = yield* (async function* () {
        console.log("s");
        const v7 = yield* (async function* () {
          console.log("t");
          yield* [undefined];
          console.log(`u ${v5}`);
        })();
        console.log(`v ${v6}`);
        yield undefined;
        console.log(`w ${v7}`);
      })();
      console.log(`x ${v8}`);
    })();
    console.log(`y ${v5}`);
  })();
  console.log(`z ${v9}`);
})();
ag1.return({ then: (resolve3, reject1) => reject1("aa") }).then((step1) => {
  console.log(`ab ${step1.value}`, step1.done);
  setTimeout(() => {
    console.log("ac");
    Promise.resolve(undefined).then(function (v10) {
      console.log(`ad ${v10}`);
    });
  }, 1);
}, (e2) => {
  console.log("ae", e2.name || e2);
  return 2;
});
