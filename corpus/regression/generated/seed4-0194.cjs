/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [l, m, u, y, z undefined, a 1, c b, n 2, r, v 1, a 2, o 2, v 2, 'aa [object Object]', a 3,
    s 2, v 3, a 4, d undefined, a 5, e undefined, a 6, f undefined, ab, ac 1, ad 1, g 1, h, i
      1, j, k undefined, p undefined, q]
---*/
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
const p1 = Promise.reject("b").catch(async (e1) => console.log("c", e1.name || e1)).then((v1) => console.log(`d ${v1}`)).then(async (v2) => {
  console.log(`e ${v2}`);
  await Promise.resolve();
  console.log(`f ${v2}`);
});
setImmediate(async (v3) => {
  const v4 = await v3;
  console.log(`g ${v4}`);
  (async () => {
    console.log("h");
    await undefined;
    console.log(`i ${v3}`);
  })();
}, 1);
const i1 = setImmediate(() => {
  console.log("j");
  const et1 = new EventTarget();
  et1.dispatchEvent(new Event("x"));
  p1.then((v5) => console.log(`k ${v5}`));
});
(async () => {
  console.log("l");
  return await p1;
})();
const p2 = Promise.race([]);
i1.unref();
(async () => {
  console.log("m");
  const v6 = await 2;
  console.log(`n ${v6}`);
  const v7 = await 2;
  console.log(`o ${v7}`);
})();
setImmediate(async () => {
  const v8 = await undefined;
  console.log(`p ${v8}`);
  setTimeout(() => console.log("q"), 10);
});
class Sub1 extends Promise {
  static get [Symbol.species]() {
    console.log("r");
    return this;
  }
}
Promise.resolve(Sub1.resolve(2)).then(async (v9) => {
  console.log(`s ${v9}`);
  return await Promise.resolve();
});
p2.then((v10) => {
  console.log(`t ${v10}`);
  return 2;
});
(async () => {
  console.log("u");
  (async () => {
    for (let i = 1; i <= 3; i++) console.log("v", await i);
  })();
  const v11 = await await p2;
  console.log(`w ${v11}`);
  await p2;
  console.log(`x ${v11}`);
})();
Promise.allSettled((function* () {
  console.log("y");
  const v12 = yield 1;
  console.log(`z ${v12}`);
})()).then((v13) => {
  console.log(`aa ${v13}`);
  process.nextTick(() => {
    console.log("ab");
    const d1 = Promise.withResolvers();
    setImmediate(() => d1.resolve(1));
    d1.promise.then((v14) => console.log(`ac ${v14}`));
    d1.promise.then(async (v15) => {
      console.log(`ad ${v15}`);
      return await 3;
    });
    d1.resolve(1);
  });
});
