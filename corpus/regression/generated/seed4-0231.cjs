/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [h, j, i 1, k undefined, q l, i 2, r 2, i 3, i 4, i 5, i 6, i 7, i 8, a 1, b 1, c, d, g, e
      undefined, s, t 3, u, a 2, f, w undefined, v, a 3, a 4, a 5]
---*/
setImmediate(function turn(i = 1) {
  console.log("a", i);
  if (i < 5) setImmediate(turn, i + 1);
});
setImmediate((v1) => {
  console.log(`b ${v1}`);
  queueMicrotask(() => {
    console.log("c");
    (async () => {
      console.log("d");
      const v2 = await Promise.resolve();
      console.log(`e ${v2}`);
      return await 1;
    })();
    setImmediate(() => console.log("f"));
  });
  queueMicrotask(() => console.log("g"));
}, 1);
(async () => {
  console.log("h");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("i", i));
  return await (async () => {
    console.log("j");
    const v3 = await Promise.resolve();
    console.log(`k ${v3}`);
  })();
})();
Promise.reject("l").then(async (v4) => {
  console.log(`m ${v4}`);
  const v6 = await 1;
  console.log(`n ${v4}`);
  for await (const v5 of [v4, v4, v4]) {
    console.log(`o ${v6}`);
  }
  console.log("p");
}, (e1) => {
  console.log("q", e1.name || e1);
  (async () => {
    const v7 = await 2;
    console.log(`r ${v7}`);
  })();
});
setImmediate(() => {
  console.log("s");
  const p1 = Promise.any([3]).then((v8) => {
    console.log(`t ${v8}`);
    queueMicrotask(() => {
      console.log("u");
      setImmediate(() => console.log("v"));
    });
  });
  setImmediate(() => p1.then((v9) => console.log(`w ${v9}`)));
});
