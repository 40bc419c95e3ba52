/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [w undefined, x undefined, i g, j undefined true, ae 1, ae 2, ae 3, ae 4, y, a, b, c 1, z,
    aa, ab 1, ab 2, ab 3, ab 4, ac, ab 5, ad 1, ab 6]
  - [w undefined, x undefined, i g, j undefined true, ae 1, ae 2, ae 3, ae 4, a, b, c 1, y, z,
    aa, ab 1, ab 2, ab 3, ab 4, ac, ab 5, ad 1, ab 6]
  - [w undefined, x undefined, i g, j undefined true, ae 1, ae 2, ae 3, ae 4, a, b, c 1, z, aa,
    ab 1, ab 2, ab 3, ab 4, ac, ab 5, ad 1, ab 6]
---*/
class Sub extends Promise {}
setTimeout(() => {
  console.log("a");
  Object.assign(Promise.resolve(1), {
    then(...handlers) {
      console.log("b");
      return Promise.prototype.then.apply(this, handlers);
    },
  }).then((v1) => console.log(`c ${v1}`));
}, 1);
const ag1 = (async function* () {
  console.log("d");
  const v2 = yield { then: (resolve1) => setImmediate(() => resolve1(3)) };
  console.log(`e ${v2}`);
  const v3 = yield 2;
  console.log(`f ${v3}`);
})();
ag1.throw("g").then((step1) => console.log(`h ${step1.value}`, step1.done), (e1) => console.log("i", e1.name || e1));
ag1.next(1).then((step2) => {
  console.log(`j ${step2.value}`, step2.done);
  new Promise((resolve2) => setTimeout(resolve2, 1));
});
const i1 = setImmediate(() => {
  console.log("k");
  setImmediate(() => {
    console.log("l");
    setImmediate(function () {
      console.log("m");
    });
  });
  const ag2 = (async function* () {
    console.log("n");
    const v4 = yield { then: (resolve3) => setImmediate(() => resolve3(1)) };
    console.log(`o ${v4}`);
    const v5 = yield await Promise.resolve();
    console.log(`p ${v5}`);
  })();
  ag1.next().then(async (step3) => {
    console.log(`q ${step3.value}`, step3.done);
    for await (const v6 of [undefined, 1]) {
      console.log(`r ${v6}`);
    }
    console.log("s");
    const v7 = await 3;
    console.log(`t ${v7}`);
  });
  ag1.next().then((step4) => console.log(`u ${step4.value}`, step4.done));
  ag2.next().then((step5) => console.log(`v ${step5.value}`, step5.done));
});
clearImmediate(i1);
Sub.all((function* () {
  const v8 = yield { then: (resolve4) => setTimeout(() => resolve4(3)) };
  console.log(`w ${v8}`);
  yield Object.assign(Promise.resolve(1), { constructor: undefined });
  console.log(`x ${v8}`);
})());
const i2 = setImmediate(() => queueMicrotask(() => console.log("y")));
setTimeout(() => {
  console.log("z");
  clearImmediate(i2);
  (async () => {
    console.log("aa");
    for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("ab", i));
    for await (const v9 of [2]) {}
    console.log("ac");
    const v10 = await 1;
    console.log(`ad ${v10}`);
  })();
}, 2);
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("ae", i));
