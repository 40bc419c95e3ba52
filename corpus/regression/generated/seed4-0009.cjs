/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [k, l, m, a undefined, h f, i undefined true, j undefined]
---*/
let n1 = 0, n2 = 0;
const p1 = Promise.race([Promise.resolve(), { then: (resolve1) => resolve1(2) }]);
p1.then((v1) => {
  console.log(`a ${v1}`);
  const c1 = new MessageChannel();
  process.nextTick(() => c1.port1.close());
  c1.port1.addEventListener("message", () => {
    if (n1++ >= 3) return;
    console.log("b");
  });
  c1.port2.postMessage(2);
});
const ag1 = (async function* () {
  console.log("c");
  const v2 = yield 2;
  console.log(`d ${v2}`);
  yield Promise.resolve();
  console.log(`e ${v2}`);
})();
ag1.return({ then: (resolve2, reject1) => reject1("f") }).then((step1) => console.log(`g ${step1.value}`, step1.done), (e1) => console.log("h", e1.name || e1));
ag1.next().then((step2) => {
  console.log(`i ${step2.value}`, step2.done);
  p1.then((v3) => console.log(`j ${v3}`));
});
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
ac1.signal.addEventListener("abort", () => console.log("k"));
ac1.signal.addEventListener("abort", () => console.log("l"));
ac1.signal.addEventListener("abort", () => console.log("m"));
process.on("unhandledRejection", (e2) => {
  if (n2++ >= 4) return;
  console.log("n", e2.name || e2);
  return Promise.resolve();
});
