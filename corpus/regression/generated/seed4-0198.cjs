/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, i, a 1, f undefined, j, a 2, 'b 2,,', 'b 2,,', 'b 2,,', g, k undefined true, m 3, a 3,
    h undefined, n undefined true, a 4, 'b 2,,', 'b 2,,', 'b 2,,', c, d, c, d, c, d, c, d, c,
    d, c, d]
---*/
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
const f1 = () => {
  Promise.all([2, undefined, Promise.resolve()]).then((v1) => {
    console.log(`b ${v1}`);
    setTimeout(() => {
      console.log("c");
      process.nextTick(() => console.log("d"));
    }, 10);
  });
};
f1();
f1();
f1();
const ag1 = (async function* () {
  console.log("e");
  const v2 = yield Promise.resolve();
  console.log(`f ${v2}`);
  queueMicrotask(() => {
    console.log("g");
    Promise.resolve(f1()).then((v3) => {
      console.log(`h ${v3}`);
      const d1 = Promise.withResolvers();
      process.nextTick(() => d1.resolve(1));
      d1.resolve(2);
      d1.promise.then(() => {});
    });
  });
})();
ag1.next(1).then(f1);
ag1.next().then(f1);
process.nextTick(async () => {
  console.log("i");
  try {
    await 1;
    console.log("j");
    ag1.next().then((step1) => console.log(`k ${step1.value}`, step1.done));
  } catch (e1) {
    console.log("l", e1.name || e1);
  }
  const v4 = await 3;
  console.log(`m ${v4}`);
  ag1.next().then((step2) => console.log(`n ${step2.value}`, step2.done));
});
