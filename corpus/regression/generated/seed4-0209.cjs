/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, g 0, g 1, b, g 0, g 1, h, j, r, s, u false, v true, w true, a 1, k, i undefined, a 2,
    a 3, c, d undefined, e undefined, f, c, d undefined, e undefined, f]
---*/
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
do {
  console.log("b");
  setTimeout(async () => {
    console.log("c");
    const v1 = await Promise.resolve();
    console.log(`d ${v1}`);
    await await Promise.resolve();
    console.log(`e ${v1}`);
    process.nextTick(async () => console.log("f"));
  }, 1);
  for (var v2 = 0; v2 < 2; v2++) {
    console.log(`g ${v2}`);
  }
} while (n1++ < 1);
const ac1 = new AbortController();
setImmediate(() => ac1.abort());
ac1.signal.addEventListener("abort", async () => {
  console.log("h");
  const v3 = await Promise.resolve();
  console.log(`i ${v3}`);
});
ac1.signal.addEventListener("abort", () => console.log("j"));
queueMicrotask(() => {
  console.log("k");
  ac1.signal.addEventListener("abort", () => {
    console.log("l");
    (async () => {
      for (let i = 1; i <= 3; i++) console.log("m", await i);
    })();
    process.once("exit", (v4) => console.log(`n ${v4}`));
    (async () => {
      console.log("o");
      const v5 = await 3;
      console.log(`p ${v5}`);
      await 3;
      console.log(`q ${v5}`);
    })();
  });
});
process.nextTick(() => {
  console.log("r");
  const g1 = (function* () {
    console.log("s");
    const v6 = yield Promise.resolve();
    console.log(`t ${v6}`);
  })();
  console.log("u", g1.next(1).done);
  console.log("v", g1.return(2).done);
  console.log("w", g1.next(1).done);
});
ac1.abort();
ac1.signal.addEventListener("abort", () => {
  console.log("x");
  return (async () => {
    console.log("y");
    const v7 = await Promise.race([2, undefined]);
    console.log(`z ${v7}`);
    const v8 = await v7;
    console.log(`aa ${v8}`);
    return await undefined;
  })();
});
