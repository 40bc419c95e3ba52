/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [m, g 1, g 2, t undefined false, v, g 3, a UnhandledPromiseRejection, b, a UnhandledPromiseRejection,
    b, c 3, c 3, d, d, e 3, e 3, e 3, e 3, f, f, h, i 1, j 3, k]
---*/
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  (async () => {
    console.log("b");
    for await (const v1 of [3]) {
      console.log(`c ${v1}`);
    }
    console.log("d");
    for await (const v2 of [3, 3]) {
      console.log(`e ${v2}`);
    }
    console.log("f");
  })();
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("g", i));
setImmediate(async () => {
  console.log("h");
  const v3 = await { then: (resolve1) => resolve1(1) };
  console.log(`i ${v3}`);
  for await (const v4 of [3]) {
    console.log(`j ${v4}`);
  }
  console.log("k");
});
Promise.reject("l");
const ag1 = (async function* () {
  console.log("m");
  const v5 = yield Promise.resolve();
  console.log(`n ${v5}`);
  const ag2 = (async function* () {
    console.log("o");
    yield 2;
    console.log(`p ${v5}`);
  })();
  ag2.next(1).then((step1) => console.log(`q ${step1.value}`, step1.done));
  yield { then: (resolve2, reject1) => reject1(new TypeError("r")) };
  console.log(`s ${v5}`);
})();
ag1.next(1).then(async (step2) => {
  console.log(`t ${step2.value}`, step2.done);
  return await { then: (resolve3, reject2) => reject2("u") };
});
ag1.return({ then: (resolve4, reject3) => console.log("v") }).then(() => {}, () => {});
ag1.next(1).then(async (step3) => {
  console.log(`w ${step3.value}`, step3.done);
  const v6 = await Promise.reject("x");
  console.log(`y ${v6}`);
});
