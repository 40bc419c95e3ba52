/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [p, ae, b 1, g, x, af 1, b 2, m, y 1, af 2, b 3, z, af 3, b 4, af 4, b 5, af 5, b 6,
      af 6, b 7, b 8, a TypeError, aa TypeError, a UnhandledPromiseRejection, a UnhandledPromiseRejection,
      a UnhandledPromiseRejection, ab]
    exit_code: 7
---*/
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  queueMicrotask(() => {});
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("b", i));
setImmediate(() => {
  console.log("c");
  Promise.reject("d").then((v1) => console.log(`e ${v1}`), (e2) => console.log("f", e2.name || e2));
});
queueMicrotask(() => {
  console.log("g");
  const k1 = Promise.reject(new TypeError("h"));
  setImmediate(() => k1.catch((e3) => console.log("i", e3.name || e3)));
  setImmediate(() => {
    console.log("j");
    queueMicrotask(() => {
      console.log("k");
      setImmediate(() => console.log("l"));
    });
  });
  queueMicrotask(async () => {
    console.log("m");
    const v2 = await Promise.reject("n");
    console.log(`o ${v2}`);
  });
});
(async () => {
  console.log("p");
  const v3 = await { then: (resolve1, reject1) => reject1("q") };
  console.log(`r ${v3}`);
  await { then: (resolve2) => Promise.resolve().then(() => resolve2(3)) };
  console.log(`s ${v3}`);
})();
setImmediate(() => {
  console.log("t");
  Promise.any([Promise.reject(1)]).then((v4) => console.log(`u ${v4}`), function (e4) {
    console.log("v", e4.name || e4);
  });
  console.log("w", typeof this);
});
Promise.any([{ then: (resolve3, reject2) => console.log("x") }, 1]).then(async (v5) => {
  console.log(`y ${v5}`);
  return await {
    then(resolve4) {
      console.log("z");
      resolve4(3);
    },
  };
});
process.once("uncaughtException", (e5) => {
  console.log("aa", e5.name || e5);
  queueMicrotask(async () => {
    console.log("ab");
    const v6 = await Promise.reject("ac");
    console.log(`ad ${v6}`);
  });
});
(async () => {
  console.log("ae");
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("af", i));
  const v7 = await { then: (resolve5, reject3) => reject3("ag") };
  console.log(`ah ${v7}`);
  try {
    await { then: (resolve6, reject4) => reject4("ai") };
    console.log("aj");
  } catch (e6) {}
  return { then: (resolve7, reject5) => reject5("ak") };
})();
