/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [g, h undefined, n undefined, i undefined, q, j undefined, k undefined, 'l ', r undefined,
    a, d, o, m, s, p, c undefined, b, e undefined]
  - [g, h undefined, n undefined, i undefined, q, j undefined, k undefined, 'l ', r undefined,
    a, d, o, m, s, p, c undefined, e undefined, b]
---*/
class Sub extends Promise {}
process.nextTick(() => {
  console.log("a");
  const p1 = Promise.resolve(undefined);
  setImmediate(() => console.log("b"));
  p1.then((v1) => console.log(`c ${v1}`));
  (async () => {
    console.log("d");
    const v2 = await new Promise((resolve1) => setTimeout(resolve1, 0));
    console.log(`e ${v2}`);
  })();
});
process.once("uncaughtException", (e1) => console.log("f", e1.name || e1));
const p2 = (async () => {
  console.log("g");
  const v3 = await Promise.resolve();
  console.log(`h ${v3}`);
})().then((v4) => console.log(`i ${v4}`)).then((v5) => console.log(`j ${v5}`));
const p3 = Promise.all([p2.then((v6) => console.log(`k ${v6}`))]).then((v7) => {
  console.log(`l ${v7}`);
  process.nextTick(() => console.log("m"));
});
Promise.resolve().then((v8) => {
  console.log(`n ${v8}`);
  process.nextTick(() => {
    console.log("o");
    process.nextTick(() => console.log("p"));
  });
  return Sub.all([Promise.resolve().finally(() => console.log("q"))]);
});
p3.then((v9) => {
  console.log(`r ${v9}`);
  process.nextTick(() => console.log("s"));
  process.once("uncaughtException", (e2) => console.log("t", e2.name || e2));
  return v9;
});
Sub.resolve({ then: (resolve2) => process.nextTick(() => resolve2(3)) });
