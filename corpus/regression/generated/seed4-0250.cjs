/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [j, n, k, m object, a 1, a 2, o undefined, a 3, q undefined false]
---*/
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
const t1 = setTimeout(() => {
  console.log("b");
  process.nextTick(() => {
    console.log("c");
    setTimeout(async () => {
      console.log("d");
      for await (const v1 of [{ then: (resolve1, reject1) => reject1("e") }, 2, 1]) {
        console.log(`f ${v1}`);
      }
      console.log("g");
      Promise.resolve().then(() => k1).catch((e1) => console.log("h", e1.name || e1));
      await 2;
      let k1 = 1;
      console.log("i");
    }, 5);
  });
}, 1.5);
process.nextTick(() => {
  console.log("j");
  clearTimeout(t1);
  setImmediate(() => {});
  process.nextTick(() => {
    console.log("k");
    const i1 = setImmediate(() => console.log("l")).unref();
    clearImmediate(i1);
    console.log("m", typeof this);
  });
  clearTimeout(t1);
  const ag1 = (async function* () {
    console.log("n");
    const v2 = yield { then: (resolve2) => resolve2(2) };
    console.log(`o ${v2}`);
    const v3 = yield new Promise((resolve3) => setTimeout(resolve3, 2));
    console.log(`p ${v3}`);
  })();
  ag1.next(1).then(() => {});
  ag1.next().then((step1) => console.log(`q ${step1.value}`, step1.done));
});
