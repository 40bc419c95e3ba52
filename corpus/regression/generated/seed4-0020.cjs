/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [o 1, o 2, o 3, o 4, o 5, o 6, k undefined, n undefined, l, m undefined, j, a 0, b 1, f, c,
    d 1, g 3, d 2, d 3, g 3, h, i 0, e]
  - [o 1, o 2, o 3, o 4, o 5, o 6, j, k undefined, n undefined, l, m undefined, a 0, b 1, f, c,
    d 1, g 3, d 2, d 3, g 3, h, i 0, e]
---*/
process.once("beforeExit", (v1) => {
  console.log(`a ${v1}`);
  setTimeout((v2) => {
    console.log(`b ${v2}`);
    const p1 = Promise.any([{
      then(resolve1) {
        console.log("c");
        (async () => {
          for (let i = 1; i <= 3; i++) console.log("d", await i);
        })();
        setTimeout(() => console.log("e"), 1);
        resolve1(v2);
      },
    }]);
    (async () => {
      console.log("f");
      for await (const v3 of [3, 3]) {
        console.log(`g ${v3}`);
      }
      console.log("h");
      await p1;
      console.log(`i ${v1}`);
    })();
  }, 1, 1);
});
setTimeout(() => console.log("j"), 2);
new Promise((resolve2) => setTimeout(resolve2, 1)).then((v4) => {
  console.log(`k ${v4}`);
  process.nextTick(async () => {
    console.log("l");
    const v5 = await undefined;
    console.log(`m ${v5}`);
  });
  Promise.resolve().then(() => console.log(`n ${v4}`));
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("o", i));
