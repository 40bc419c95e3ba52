/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c 1, m k, n undefined true, p undefined true, c 2, o undefined, c 3, c 4, a, b undefined,
    d undefined, e undefined, g, a, b undefined]
  - [c 1, m k, n undefined true, p undefined true, c 2, o undefined, c 3, c 4, d undefined, e
      undefined, g, a, b undefined, a, b undefined]
---*/
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  setImmediate(async () => {
    console.log("a");
    const v1 = await Promise.resolve();
    console.log(`b ${v1}`);
  });
});
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("c", i));
const p1 = new Promise((resolve1) => setTimeout(resolve1, 2)).then(async (v2) => {
  console.log(`d ${v2}`);
  const v3 = await Promise.resolve();
  console.log(`e ${v3}`);
  throw "f";
});
const p2 = p1.finally(() => console.log("g"));
const ag1 = (async function* () {
  console.log("h");
  const v4 = yield undefined;
  console.log(`i ${v4}`);
  throw "j";
})();
ag1.throw("k").then((step1) => console.log(`l ${step1.value}`, step1.done), (e2) => console.log("m", e2.name || e2));
ag1.next(1).then(async (step2) => {
  console.log(`n ${step2.value}`, step2.done);
  const v5 = await undefined;
  console.log(`o ${v5}`);
  return await p2;
});
ag1.next().then(async (step3) => {
  console.log(`p ${step3.value}`, step3.done);
  const v6 = await Promise.reject("q");
  console.log(`r ${v6}`);
  const v7 = await Promise.resolve();
  console.log(`s ${v7}`);
});
