/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [d, g, o, e, f, a 1, t 1, p 2, t 2, h undefined, q 2, t 3, r 2, s, j]
    exit_code: 1
  - order: [d, g, o, e, f, a 1, t 1, p 2, t 2, h undefined, q 2, t 3, r 2, s, b, j]
    exit_code: 1
  - order: [d, g, o, e, f, a 1, t 1, p 2, t 2, h undefined, q 2, t 3, r 2, s, b, i undefined,
      j]
    exit_code: 1
---*/
let n1 = 0;
(async () => {
  const v1 = await 1;
  console.log(`a ${v1}`);
  return new Promise((resolve1) => setTimeout(resolve1, 10));
})();
setTimeout(() => {
  console.log("b");
  process.nextTick(() => {
    const p1 = new Promise((resolve2) => setTimeout(resolve2, 2));
    p1.then((v2) => console.log(`c ${v2}`));
  });
}, 1);
process.nextTick(() => {
  console.log("d");
  process.nextTick(() => {
    console.log("e");
    (async () => {
      console.log("f");
      return await Promise.resolve();
    })();
  });
  (async () => {
    console.log("g");
    const v3 = await await Promise.resolve();
    console.log(`h ${v3}`);
    await new Promise((resolve3) => setTimeout(resolve3, 2));
    console.log(`i ${v3}`);
  })();
});
setImmediate(() => {
  console.log("j");
  Promise.reject(new RangeError("k")).then().then(async (v4) => {
    console.log(`l ${v4}`);
    for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("m", i));
    return await 2;
  });
  const t1 = setInterval(() => {
    if (++n1 >= 3) clearInterval(t1);
    console.log("n");
  }, 1);
});
process.nextTick(async () => {
  console.log("o");
  const v5 = await 2;
  console.log(`p ${v5}`);
  await Promise.resolve();
  console.log(`q ${v5}`);
  await 3;
  console.log(`r ${v5}`);
  process.nextTick(() => console.log("s"));
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("t", i));
