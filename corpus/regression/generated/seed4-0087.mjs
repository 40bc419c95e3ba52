/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a 1, a 2, a 3, h f, i undefined true, r, v t, w undefined, j undefined true, s]
---*/
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
const ag1 = (async function* () {
  console.log("b");
  const v1 = yield undefined;
  console.log(`c ${v1}`);
})();
ag1.return({ then: (resolve1, reject1) => reject1("d") }).then((step1) => console.log(`e ${step1.value}`, step1.done), async () => {});
ag1.return({ then: (resolve2) => process.nextTick(() => resolve2({ then: (resolve3, reject2) => reject2("f") })) }).then((step2) => console.log(`g ${step2.value}`, step2.done), (e1) => console.log("h", e1.name || e1));
ag1.next(1).then((step3) => {
  console.log(`i ${step3.value}`, step3.done);
  ag1.next().then(() => console.log(`j ${step3.value}`, step3.done));
});
const ag2 = (async function* () {
  console.log("k");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("l", i));
  const v3 = yield* (async function* () {
    console.log("m");
    const v2 = yield* [1, 3, 1];
    console.log(`n ${v2}`);
    yield ag1.return();
    console.log(`o ${v2}`);
  })();
  console.log(`p ${v3}`);
  queueMicrotask(() => console.log("q"));
})();
ag1.return({
  then(resolve4) {
    console.log("r");
    process.nextTick(() => console.log("s"));
    resolve4({ then: (resolve5, reject3) => reject3("t") });
  },
}).then((step4) => console.log(`u ${step4.value}`, step4.done), (e2) => {
  console.log("v", e2.name || e2);
  console.log("w", typeof this);
  return { then: (resolve6) => resolve6(ag1.next()) };
});
