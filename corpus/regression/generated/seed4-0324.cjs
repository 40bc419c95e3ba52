/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, a 1, j, a 2, a 3, b 1, g, h 1, k, c, 'e 2,1,', m f, n 3, o 3, l, d]
  - [i, a 1, j, a 2, a 3, b 1, g, h 1, k, c, 'e 2,1,', m f, n 3, o 3, d, l]
---*/
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
Promise.resolve(new Promise((resolve1) => setTimeout(resolve1, 10)));
const p1 = Promise.all([Promise.all([2, 1, Promise.resolve(new Promise((resolve2) => setTimeout(resolve2, 1)))])]);
setImmediate((v1) => {
  console.log(`b ${v1}`);
  setTimeout(() => {
    console.log("c");
    setImmediate(() => console.log("d"));
    p1.then((v2) => {
      console.log(`e ${v2}`);
      throw "f";
    });
  }, 2);
  (async () => {
    console.log("g");
    await 3;
    console.log(`h ${v1}`);
  })();
}, 1);
process.nextTick(() => {
  console.log("i");
  queueMicrotask(() => {
    console.log("j");
    setImmediate(() => {
      console.log("k");
      setTimeout(() => console.log("l"), 2);
    });
    process.once("unhandledRejection", async (e1) => {
      console.log("m", e1.name || e1);
      const v3 = await 3;
      console.log(`n ${v3}`);
      await 2;
      console.log(`o ${v3}`);
    });
  });
});
