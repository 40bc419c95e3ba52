/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [j, f, i undefined, n 1, m 1 false, n 2, n 3, a 1, d 1, g 1, b, c, e 1]
---*/
const d1 = Promise.withResolvers();
setImmediate(() => d1.resolve(1));
d1.promise.then((v1) => {
  console.log(`a ${v1}`);
  queueMicrotask(() => {
    console.log("b");
    queueMicrotask(() => console.log("c"));
  });
});
d1.promise.then((v2) => {
  console.log(`d ${v2}`);
  return new Promise((resolve1) => setTimeout(resolve1, 2)).then(() => console.log(`e ${v2}`));
});
queueMicrotask(() => {
  console.log("f");
  d1.promise.then((v3) => {
    console.log(`g ${v3}`);
    const c1 = new MessageChannel();
    queueMicrotask(() => c1.port1.close());
    c1.port1.once("message", (v4) => console.log(`h ${v4}`));
    c1.port2.postMessage(1);
  });
});
Promise.resolve(undefined).then((v5) => {
  console.log(`i ${v5}`);
  return 2;
});
const ag1 = (async function* () {
  console.log("j");
  const v6 = yield 1;
  console.log(`k ${v6}`);
  const v7 = yield 1;
  console.log(`l ${v7}`);
  return 2;
})();
ag1.next().then((step1) => {
  console.log(`m ${step1.value}`, step1.done);
  return Promise.resolve(2);
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("n", i));
