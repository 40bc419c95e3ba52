/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [j, c, k undefined, o, s 1, l 1 false, m undefined true, n undefined true, p, r, s 2, 'a fulfilled,fulfilled',
    b, q, d, e, f undefined, h 1 false, i 1 false]
---*/
Promise.allSettled([Promise.allSettled([1, undefined]), Promise.resolve(undefined)]).then((all) => all.map((one) => one.status)).then((v1) => {
  console.log(`a ${v1}`);
  queueMicrotask(function () {
    console.log("b");
  });
});
queueMicrotask(() => {
  console.log("c");
  setTimeout(function () {
    console.log("d");
    const ag1 = (async function* () {
      console.log("e");
      const v2 = yield 1;
      console.log(`f ${v2}`);
      const v3 = yield 1;
      console.log(`g ${v3}`);
    })();
    ag1.next().then((step1) => console.log(`h ${step1.value}`, step1.done));
    ag1.next().then((step2) => console.log(`i ${step2.value}`, step2.done));
  }, 1);
});
const ag2 = (async function* () {
  console.log("j");
  const v4 = yield 1;
  console.log(`k ${v4}`);
})();
ag2.next(1).then((step3) => console.log(`l ${step3.value}`, step3.done));
ag2.next().then((step4) => console.log(`m ${step4.value}`, step4.done));
ag2.next().then((step5) => console.log(`n ${step5.value}`, step5.done));
queueMicrotask(() => {
  console.log("o");
  queueMicrotask(() => {
    console.log("p");
    process.nextTick(() => console.log("q"));
  });
  queueMicrotask(function () {
    console.log("r");
  });
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("s", i));
