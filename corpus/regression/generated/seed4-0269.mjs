/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [b, b, b, r 1, s, c 1, c 1, c 1, u 1, ad 1, n 2, v 2, ad 2, w, ad 3, m 1, ad 4, ad 5, ad 6,
    ad 7, ad 8, a 1, d, b, c 1, e undefined, e 2, f, g 3, x 2, y TypeError, z, aa, b, aa, ab 3,
    c 1, ab 3, ac 3, ac 3, o, p]
---*/
process.nextTick((v1) => console.log(`a ${v1}`), 1);
const d1 = Promise.withResolvers();
queueMicrotask(() => d1.resolve(1));
const f1 = () => {
  console.log("b");
  return Promise.resolve(1).then((v2) => console.log(`c ${v2}`));
};
f1();
f1();
f1();
setImmediate(async () => {
  console.log("d");
  for await (const v3 of [f1(), 2]) {
    console.log(`e ${v3}`);
  }
  console.log("f");
  const v4 = await 3;
  console.log(`g ${v4}`);
});
const p1 = d1.promise.catch(async (e1) => {
  console.log("h", e1.name || e1);
  for await (const v5 of [f1()]) {
    console.log(`i ${v5}`);
  }
  console.log("j");
  const v6 = await Promise.reject("k");
  console.log(`l ${v6}`);
}).catch(() => {}).then((v7) => console.log(`m ${v7}`));
Promise.resolve().then(() => x1).then((v8) => {
  console.log(`n ${v8}`);
  setImmediate(() => {
    console.log("o");
    setImmediate(() => console.log("p"));
  });
}, (e2) => console.log("q", e2.name || e2));
let x1 = 1;
console.log("r", x1++);
(async () => {
  console.log("s");
  const v9 = await Object.assign(Promise.resolve(1), {
    then(...handlers) {
      console.log("t");
      return Promise.prototype.then.apply(this, handlers);
    },
  });
  console.log(`u ${v9}`);
  const v10 = await 2;
  console.log(`v ${v10}`);
  queueMicrotask(() => {
    console.log("w");
    p1;
  });
})();
setImmediate(() => {
  console.log("x", x1++);
  const k1 = Promise.resolve().then(() => k1);
  k1.catch((e3) => {
    console.log("y", e3.name || e3);
    queueMicrotask(() => {
      console.log("z");
      async function f2() {
        console.log("aa");
        const v11 = await 3;
        console.log(`ab ${v11}`);
        await 3;
        console.log(`ac ${v11}`);
      }
      f2();
      f1();
      f2();
    });
  });
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("ad", i));
