/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [d, c, a 1, e undefined, f, z 1, ac 1, ad, af 1, ad, a 2, i undefined false, l undefined true,
    m undefined true, p, a 3, j 1, g undefined, a 4, j 2, k TypeError, a 5, j 3, a 6, j 4, t o,
    j 5, u 3, j 6, j 7, j 8, ag, h undefined, w 2, x undefined, y, v 3]
  - [d, c, a 1, e undefined, f, z 1, ac 1, ad, af 1, ad, a 2, i undefined false, l undefined true,
    m undefined true, p, a 3, j 1, g undefined, a 4, j 2, k TypeError, a 5, j 3, a 6, j 4, t o,
    j 5, u 3, j 6, j 7, j 8, ag, h undefined, v 3, w 2, x undefined, y]
---*/
const timers = require("timers/promises");
class Sub extends Promise {}
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
const i1 = setImmediate(() => console.log("b"));
process.nextTick(() => console.log("c"));
clearImmediate(i1);
clearImmediate(i1);
const ag1 = (async function* () {
  console.log("d");
  const v1 = yield Promise.resolve();
  console.log(`e ${v1}`);
  (async () => {
    console.log("f");
    const v2 = await await Promise.resolve();
    console.log(`g ${v2}`);
    await { then: (resolve1) => process.nextTick(() => resolve1(undefined)) };
    console.log(`h ${v2}`);
  })();
})();
ag1.next(1).then((step1) => {
  console.log(`i ${step1.value}`, step1.done);
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("j", i));
  const k1 = Promise.resolve().then(() => k1);
  k1.catch(function (e1) {
    console.log("k", e1.name || e1);
  });
});
ag1.next().then((step2) => {
  console.log(`l ${step2.value}`, step2.done);
  Promise.resolve();
});
ag1.next().then(function (step3) {
  console.log(`m ${step3.value}`, step3.done);
  return 3;
});
clearImmediate(i1);
process.once("uncaughtException", (error, origin) => console.log("n", origin));
Sub.resolve({ then: (resolve2, reject1) => reject1("o") }).finally(() => console.log("p")).then((v3) => console.log(`q ${v3}`)).then((v4) => {
  console.log(`r ${v4}`);
  process.nextTick(() => console.log("s"));
}, async (e2) => {
  console.log("t", e2.name || e2);
  const v5 = await 3;
  console.log(`u ${v5}`);
  await timers.setTimeout(5, 1);
  console.log(`v ${v5}`);
});
Promise.resolve(1);
ag1.next().then(async () => {
  const v6 = await timers.setImmediate(2);
  console.log(`w ${v6}`);
  const v7 = await Promise.resolve();
  console.log(`x ${v7}`);
  process.nextTick(() => console.log("y"));
});
const d1 = Promise.withResolvers();
process.nextTick(() => d1.resolve(1));
d1.promise.then((v8) => {
  console.log(`z ${v8}`);
  process.once("unhandledRejection", (e3) => {
    console.log("aa", e3.name || e3);
    queueMicrotask(async () => console.log("ab"));
  });
});
d1.promise.then((v9) => {
  console.log(`ac ${v9}`);
  const o1 = {
    count: 0,
    get next() {
      console.log("ad");
      return ++this.count;
    },
    set next(count) {
      this.count = count;
    },
    reporter() {
      return () => console.log("ae", this.count);
    },
  };
  console.log("af", o1.next);
  o1.next += 5;
  process.nextTick(() => console.log("ag"));
});
