/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [s, i AggregateError, t undefined, ad 1, k AggregateError, ad 2, ad 3, l undefined]
    exit_code: 1
---*/
const i1 = setImmediate(() => {
  console.log("a");
  i1.ref();
  const g1 = (function* () {
    console.log("b");
    const v1 = yield new Promise((resolve1) => setTimeout(resolve1, 0));
    console.log(`c ${v1}`);
    yield 3;
    console.log(`d ${v1}`);
  })();
  setImmediate(() => g1.next(1));
  console.log("e", g1.next(1).done);
  console.log("f", g1.return(2).done);
});
Promise.any([]).then((v2) => {
  console.log(`g ${v2}`);
  i1.ref();
  process.nextTick(() => {
    console.log("h");
    i1.unref();
  });
}, (e1) => {
  console.log("i", e1.name || e1);
  Promise.reject("j").catch(async () => console.log("k", e1.name || e1)).then((v3) => console.log(`l ${v3}`));
});
setTimeout(function () {
  console.log("m");
  process.nextTick((v4) => console.log(`n ${v4}`), 1);
  i1.unref();
  i1.unref();
  process.nextTick(() => {
    console.log("o");
    (async () => {
      console.log("p");
      const v5 = await 2;
      console.log(`q ${v5}`);
      const v6 = await v5;
      console.log(`r ${v6}`);
    })();
  });
}, 5);
(async () => {
  console.log("s");
  const v7 = await undefined;
  console.log(`t ${v7}`);
  return { then: (resolve2) => resolve2({ then: (resolve3) => setImmediate(() => resolve3(v7)) }) };
})();
i1.unref();
setTimeout(async () => {
  console.log("u");
  for await (const v8 of [undefined]) {
    console.log(`v ${v8}`);
  }
  console.log("w");
}, 1);
i1.unref();
i1.ref();
i1.unref();
const d1 = Promise.withResolvers();
setImmediate(() => d1.resolve(1));
d1.promise.then(async (v9) => {
  console.log(`x ${v9}`);
  for await (const v10 of [v9, 3, 2]) {
    console.log(`y ${v10}`);
  }
  console.log("z");
  await new Promise((resolve4) => setTimeout(resolve4, 0));
  console.log(`aa ${v9}`);
});
d1.promise.then(async (v11) => {
  console.log(`ab ${v11}`);
  await v11;
  console.log(`ac ${v11}`);
});
d1.resolve(d1.promise);
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("ad", i));
