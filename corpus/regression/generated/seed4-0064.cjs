/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, a 2, b undefined, c, d undefined, m undefined true, l 1, i 2 false, n undefined true,
    l 2, k 3 false, l 3, l 4, l 5, p, s undefined true, t, o 1, j]
  - [a 1, a 2, b undefined, c, d undefined, m undefined true, l 1, i 2 false, n undefined true,
    l 2, k 3 false, l 3, l 4, l 5, o 1, p, s undefined true, t, j]
---*/
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
const t2 = setTimeout(() => clearInterval(t1), 10);
clearInterval(t2);
const ag1 = (async function* () {
  const v1 = yield new Promise((resolve1) => setTimeout(resolve1, 0.5));
  console.log(`b ${v1}`);
  const ag2 = (async function* () {
    console.log("c");
    const v2 = yield 2;
    console.log(`d ${v1}`);
    yield 3;
    console.log(`e ${v2}`);
    const ag3 = (async function* () {
      console.log("f");
      const v3 = yield Promise.resolve();
      console.log(`g ${v3}`);
    })();
    ag3.next().then((step1) => console.log(`h ${step1.value}`, step1.done));
  })();
  ag2.next(1).then((step2) => {
    console.log(`i ${step2.value}`, step2.done);
    setTimeout(() => console.log("j"), 2);
  });
  ag2.next(1).then((step3) => console.log(`k ${step3.value}`, step3.done));
})();
ag1.next(1).then(() => {
  queueMicrotask(function step(i = 1) {
    console.log("l", i);
    if (i < 5) queueMicrotask(() => step(i + 1));
  });
  return new Promise((resolve2) => setTimeout(resolve2, undefined));
});
ag1.next().then((step4) => {
  console.log(`m ${step4.value}`, step4.done);
  ag1.next().then((step5) => {
    console.log(`n ${step5.value}`, step5.done);
    ag1.next();
    const k1 = new MessageChannel();
    k1.port1.once("message", (v4) => console.log(`o ${v4}`));
    k1.port2.postMessage(1);
  });
});
const t1 = setTimeout(() => {
  console.log("p");
  clearInterval(t2);
  const ag4 = (async function* () {
    console.log("q");
    const v5 = yield 1;
    console.log(`r ${v5}`);
  })();
  ag1.next(1).then((step6) => {
    console.log(`s ${step6.value}`, step6.done);
    Promise.try(() => {
      console.log("t");
      return undefined;
    });
  });
  ag1.return(Promise.reject("u")).then((step7) => console.log(`v ${step7.value}`, step7.done), () => 3);
}, 1);
