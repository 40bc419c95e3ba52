/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m, n, p, m, n, p, q, j, a 1, r undefined, t, a 2, b 2, l 2, k 2, m, n, p, a 3, a 4, a 5,
    a 6, a 7, a 8, c 1, i, d, e, f, g, h 1]
---*/
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
const p1 = Promise.all([2]);
p1.then((v1) => {
  console.log(`b ${v1}`);
  return undefined;
});
setImmediate((v2) => {
  console.log(`c ${v2}`);
  setImmediate(() => {
    console.log("d");
    setImmediate(() => {
      console.log("e");
      setImmediate(() => {
        console.log("f");
        class Sub1 extends Promise {
          then(...handlers) {
            console.log("g");
            return super.then(...handlers);
          }
        }
        Promise.resolve(Sub1.resolve(2)).then(() => console.log(`h ${v2}`));
      });
    });
  });
  (async () => {
    console.log("i");
    return await p1;
  })();
}, 1);
process.nextTick(() => {
  console.log("j");
  p1.then(async (v3) => console.log(`k ${v3}`));
});
p1.then((v4) => {
  console.log(`l ${v4}`);
  return Promise.resolve(v4);
});
const f1 = () => {
  console.log("m");
  p1;
  try {
    console.log("n");
  } catch (e1) {
    console.log("o", e1.name || e1);
  }
  try {
    console.log("p");
  } finally {}
};
f1();
f1();
(async () => {
  console.log("q");
  const v5 = await Promise.resolve();
  console.log(`r ${v5}`);
  process.once("uncaughtException", (error, origin) => console.log("s", origin));
  async function f2() {
    console.log("t");
    return await undefined;
  }
  f2();
})().then(f1);
