/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [h, c 3, y undefined true, d undefined, e undefined, f 1, g undefined, q undefined, r, f 2,
    aa undefined true, ac undefined true, u 1 false, ad]
---*/
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
});
const i1 = setImmediate((v1) => {
  console.log(`a ${v1}`);
  process.nextTick((v2) => console.log(`b ${v2}`), 1);
}, 1);
const p1 = Promise.any([3]).then((v3) => console.log(`c ${v3}`)).then((v4) => console.log(`d ${v4}`)).then((v5) => {
  console.log(`e ${v5}`);
  queueMicrotask(function step(i = 1) {
    console.log("f", i);
    if (i < 2) queueMicrotask(() => step(i + 1));
  });
  Promise.resolve().then((v6) => console.log(`g ${v6}`));
});
console.log("h");
const i2 = setImmediate((v7) => {
  console.log(`i ${v7}`);
  Promise.resolve().then((v8) => {
    console.log(`j ${v8}`);
    setImmediate(() => {
      console.log("k");
      const ag1 = (async function* () {
        console.log("l");
        yield Promise.resolve();
        console.log(`m ${v7}`);
        yield undefined;
        console.log(`n ${v7}`);
      })();
      ag1.next().then((step1) => console.log(`o ${step1.value}`, step1.done));
      ag1.next().then((step2) => console.log(`p ${step2.value}`, step2.done));
    });
  });
}, 1);
p1.then((v9) => {
  console.log(`q ${v9}`);
  const ag2 = (async function* () {
    console.log("r");
    const v10 = yield 1;
    console.log(`s ${v9}`);
    yield 3;
    console.log(`t ${v10}`);
  })();
  ag2.next(1).then((step3) => console.log(`u ${step3.value}`, step3.done));
});
const ag3 = (async function* () {
  console.log("v");
  const v11 = yield Promise.resolve(1);
  console.log(`w ${v11}`);
  queueMicrotask(() => console.log("x"));
})();
ag3.return(Promise.resolve()).then((step4) => console.log(`y ${step4.value}`, step4.done), (e2) => console.log("z", e2.name || e2));
ag3.return(p1).then((step5) => console.log(`aa ${step5.value}`, step5.done), (e3) => console.log("ab", e3.name || e3));
ag3.next().then((step6) => {
  console.log(`ac ${step6.value}`, step6.done);
  queueMicrotask(() => {
    console.log("ad");
    i1.unref();
  });
  i2.unref();
});
