/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, b undefined, a 2, c undefined, a 3, d, e, f, g undefined, i, o 3 false, h, p, q, r undefined,
    t, u undefined]
---*/
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
const p1 = Promise.resolve(Promise.resolve()).then((v1) => console.log(`b ${v1}`)).then((v2) => {
  console.log(`c ${v2}`);
  process.nextTick(() => console.log("d"));
});
setImmediate(() => console.log("e"));
setImmediate(() => {
  console.log("f");
  process.nextTick(() => {});
  p1.then((v3) => {
    console.log(`g ${v3}`);
    process.nextTick(() => {
      console.log("h");
      setImmediate(() => {});
    });
    const ag1 = (async function* () {
      console.log("i");
      yield 3;
      console.log(`j ${v3}`);
      yield* (async function* () {
        console.log("k");
        const v4 = yield Promise.resolve();
        console.log(`l ${v4}`);
        yield Promise.resolve();
        console.log(`m ${v4}`);
      })();
      console.log(`n ${v3}`);
    })();
    ag1.next(1).then((step1) => console.log(`o ${step1.value}`, step1.done));
  });
});
setImmediate(() => {
  console.log("p");
  i1.unref();
});
const i1 = setImmediate(() => {
  console.log("q");
  p1.then((v5) => console.log(`r ${v5}`));
  process.on("unhandledRejection", (e1) => {
    if (n1++ >= 4) return;
    console.log("s", e1.name || e1);
  });
  setImmediate(() => {
    console.log("t");
    setImmediate(() => setImmediate(() => p1.then((v6) => console.log(`u ${v6}`))));
  });
});
