/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [g, c b, a 2, d undefined, e undefined, f undefined, m undefined false, n undefined, p undefined,
    q]
---*/
const p2 = Promise.any([{ then: (resolve1) => resolve1(new Promise((resolve2) => setTimeout(resolve2, 3))) }, await Promise.resolve(2), 2]).then((v1) => console.log(`a ${v1}`));
const p1 = Promise.reject("b").catch(async (e1) => {
  console.log("c", e1.name || e1);
  const v2 = await undefined;
  console.log(`d ${v2}`);
  await { then: (resolve3) => resolve3(undefined) };
  console.log(`e ${v2}`);
}).then((v3) => console.log(`f ${v3}`));
const ag1 = (async function* () {
  console.log("g");
  const v4 = yield p1;
  console.log(`h ${v4}`);
  const v5 = yield p2;
  console.log(`i ${v5}`);
  p2.then(async (v6) => {
    console.log(`j ${v6}`);
    await { then: (resolve4) => resolve4(v6) };
    console.log(`k ${v6}`);
  });
  p1.then((v7) => console.log(`l ${v7}`));
})();
ag1.next(1).then((step1) => {
  console.log(`m ${step1.value}`, step1.done);
  Promise.resolve(undefined).then((v8) => console.log(`n ${v8}`), (e2) => console.log("o", e2.name || e2)).then((v9) => {
    console.log(`p ${v9}`);
    setTimeout(() => console.log("q"), 2);
  });
});
