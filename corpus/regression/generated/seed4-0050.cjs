/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, i, l k, a 1, h, j 1, m, o undefined, a 2, e 1 false, j 2, a 3, f 1 true, n 1, p, q, r
      1, s 1, t]
  - [b, i, l k, a 1, h, j 1, m, o undefined, a 2, e 1 false, j 2, a 3, f 1 true, n 1, p, q, t,
    r 1, s 1]
---*/
queueMicrotask(function step(i = 1) {
  console.log("a", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
const ag1 = (async function* () {
  console.log("b");
  const v1 = yield 1;
  console.log(`c ${v1}`);
  yield* [2, 1];
  console.log(`d ${v1}`);
})();
ag1.next(1).then((step1) => console.log(`e ${step1.value}`, step1.done));
ag1.return(1).then((step2) => console.log(`f ${step2.value}`, step2.done), (e1) => console.log("g", e1.name || e1));
queueMicrotask(() => console.log("h"));
try {
  console.log("i");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("j", i));
  throw "k";
} catch (e2) {
  console.log("l", e2.name || e2);
  queueMicrotask(() => console.log("m"));
  const k1 = new MessageChannel();
  k1.port1.once("message", (v2) => console.log(`n ${v2}`));
  k1.port2.postMessage(1);
}
Promise.resolve(undefined).then((v3) => {
  console.log(`o ${v3}`);
  return ag1.return();
});
setImmediate(() => {
  console.log("p");
  queueMicrotask(() => {
    console.log("q");
    const k2 = new MessageChannel();
    k2.port1.once("message", (v4) => console.log(`r ${v4}`));
    k2.port2.postMessage(1);
    setImmediate((v5) => console.log(`s ${v5}`), 1);
  });
  setTimeout(() => console.log("t"), 10);
});
