/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [c 1, c 2, 'd [object Object],[object Object],[object Object]', p 3 true, q undefined true,
    r undefined true, c 3, e undefined, c 4, c 5, c 6, g, i, j, k undefined, l undefined false,
    s, h, f]
  - [c 1, c 2, 'd [object Object],[object Object],[object Object]', p 3 true, q undefined true,
    r undefined true, c 3, e undefined, c 4, c 5, c 6, g, i, j, k undefined, l undefined false,
    s, f, h]
  - [c 1, c 2, 'd [object Object],[object Object],[object Object]', p 3 true, q undefined true,
    r undefined true, c 3, e undefined, c 4, c 5, c 6, g, i, j, k undefined, l undefined false,
    f, s, h]
---*/
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  queueMicrotask(function step(i = 1) {
    console.log("b", i);
    if (i < 5) queueMicrotask(() => step(i + 1));
  });
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("c", i));
Promise.allSettled([1, 2, 3]).then((v1) => console.log(`d ${v1}`)).then((v2) => console.log(`e ${v2}`));
setTimeout(function () {
  console.log("f");
}, 5);
process.nextTick(() => {
  console.log("g");
  setTimeout(() => console.log("h"), 1);
  process.nextTick(() => {
    console.log("i");
    const ag1 = (async function* () {
      console.log("j");
      const v3 = yield undefined;
      console.log(`k ${v3}`);
    })();
    ag1.next(1).then((step1) => console.log(`l ${step1.value}`, step1.done));
    ag1.next().then(() => {});
  });
});
const ag2 = (async function* () {
  console.log("m");
  const v4 = yield { then: (resolve1) => setTimeout(() => resolve1(undefined)) };
  console.log(`n ${v4}`);
  const v5 = yield { then: (resolve2) => setTimeout(() => resolve2(v4)) };
  console.log(`o ${v5}`);
})();
ag2.return(3).then((step2) => console.log(`p ${step2.value}`, step2.done), () => undefined);
ag2.next(1).then((step3) => console.log(`q ${step3.value}`, step3.done));
ag2.next().then((step4) => {
  console.log(`r ${step4.value}`, step4.done);
  setTimeout(() => console.log("s"), 1);
});
