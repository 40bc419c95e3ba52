/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [q 1, a 1, d c, p, t TypeError, a 2, 'b 3,1', a 3, 'o ,1,', e, h TypeError, m RangeError,
    n undefined true]
---*/
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
const p1 = Promise.all([Promise.all([3, 1]).then(async (v1) => console.log(`b ${v1}`)), 1, Promise.reject("c").catch(function (e1) {
  console.log("d", e1.name || e1);
})]);
setImmediate(async () => {
  console.log("e");
  try {
    await Promise.reject(new TypeError("f"));
    console.log("g");
  } catch (e2) {
    console.log("h", e2.name || e2);
  }
  const ag1 = (async function* () {
    console.log("i");
    const v2 = yield* [3, 1, 2];
    console.log(`j ${v2}`);
  })();
  ag1.throw(new RangeError("k")).then((step1) => console.log(`l ${step1.value}`, step1.done), (e3) => console.log("m", e3.name || e3));
  ag1.next(1).then((step2) => console.log(`n ${step2.value}`, step2.done));
});
p1.then((v3) => console.log(`o ${v3}`));
queueMicrotask(() => console.log("p"));
process.nextTick((v4) => {
  console.log(`q ${v4}`);
  Promise.reject(new TypeError("r")).then((v5) => console.log(`s ${v5}`), (e4) => console.log("t", e4.name || e4));
}, 1);
