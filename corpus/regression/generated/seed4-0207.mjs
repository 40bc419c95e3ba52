/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [j, a 1, y 1, c undefined, m 3 false, y 2, y 3, r p, y 4, v undefined true, w undefined true,
    x undefined true, y 5, y 6, n, d 1, h, i, f e, g]
---*/
const p1 = Promise.resolve(1).then((v1) => {
  console.log(`a ${v1}`);
  Promise.all([undefined, v1]);
  process.once("unhandledRejection", (reason, promise) => promise.catch((e1) => console.log("b", e1.name || e1)));
});
p1.then((v2) => console.log(`c ${v2}`));
setTimeout((v3) => {
  console.log(`d ${v3}`);
  Promise.reject("e").then(() => {}, (e2) => {
    console.log("f", e2.name || e2);
    setImmediate(() => console.log("g"));
  });
  process.nextTick(() => console.log("h"));
  process.nextTick(async () => console.log("i"));
}, 0, 1);
const ag1 = (async function* () {
  console.log("j");
  const v4 = yield 3;
  console.log(`k ${v4}`);
  yield Promise.resolve();
  console.log(`l ${v4}`);
})();
ag1.next().then((step1) => {
  console.log(`m ${step1.value}`, step1.done);
  return 1;
});
process.nextTick(() => console.log("n"));
const ag2 = (async function* () {
  const v5 = yield undefined;
  console.log(`o ${v5}`);
})();
ag1.return({ then: (resolve1, reject1) => reject1("p") }).then((step2) => console.log(`q ${step2.value}`, step2.done), (e3) => {
  console.log("r", e3.name || e3);
  const ag3 = (async function* () {
    console.log("s");
    const v6 = yield* [3, undefined, undefined];
    console.log(`t ${v6}`);
    yield* [1];
    console.log(`u ${v6}`);
  })();
  ag1.next().then((step3) => console.log(`v ${step3.value}`, step3.done));
  ag1.next().then((step4) => console.log(`w ${step4.value}`, step4.done));
  ag1.next().then((step5) => console.log(`x ${step5.value}`, step5.done));
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("y", i));
