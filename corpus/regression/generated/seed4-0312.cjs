/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [h, ab, x, i 2, u, v, ad ac, j, k 2, ae undefined, k 2, k 2, l, p undefined, q, r undefined,
    s 3, s undefined, t, aa, w]
---*/
let n1 = 0;
const i2 = setImmediate(async () => {
  console.log("a");
  Promise.resolve().then(() => k1).catch(async (e1) => {
    console.log("b", e1.name || e1);
    for await (const v1 of [undefined, 1, 3]) {
      console.log(`c ${v1}`);
    }
    console.log("d");
    const v2 = await Object.assign(Promise.resolve(1), {
      then(...handlers) {
        console.log("e");
        return Promise.prototype.then.apply(this, handlers);
      },
    });
    console.log(`f ${v2}`);
  });
  await 2;
  var k1 = 1;
  console.log("g");
});
const p1 = (async () => {
  console.log("h");
  const v3 = await 2;
  console.log(`i ${v3}`);
  Promise.resolve().then(() => k2).catch(() => {});
  await Promise.resolve();
  const k2 = 1;
  console.log("j");
  for await (const v4 of [v3, 3, undefined]) {
    console.log(`k ${v3}`);
  }
  console.log("l");
})();
process.once("unhandledRejection", (reason, promise) => promise.catch((e2) => console.log("m", e2.name || e2)));
const t1 = setTimeout(() => {
  console.log("n");
  p1.then(async (v5) => console.log(`o ${v5}`));
}, 1);
p1.then((v6) => {
  console.log(`p ${v6}`);
  (async () => {
    console.log("q");
    await 3;
    console.log(`r ${v6}`);
    for await (const v7 of [3, undefined]) {
      console.log(`s ${v7}`);
    }
    console.log("t");
  })();
});
clearTimeout(t1);
queueMicrotask(() => console.log("u"));
queueMicrotask(() => {
  console.log("v");
  setTimeout(() => {
    console.log("w");
    clearTimeout(t2);
  }, 3);
});
if (n1++ < 2) t1.refresh();
process.nextTick(() => {
  console.log("x");
  clearImmediate(i1);
  clearImmediate(i2);
});
const i1 = setImmediate((v8) => {
  console.log(`y ${v8}`);
  process.nextTick(() => console.log("z"));
}, 1);
const t2 = setTimeout(() => console.log("aa"), 3);
new Promise((resolve1, reject1) => {
  console.log("ab");
  process.nextTick(() => reject1("ac"));
}).catch(async (e3) => console.log("ad", e3.name || e3)).then((v9) => console.log(`ae ${v9}`), (e4) => console.log("af", e4.name || e4));
