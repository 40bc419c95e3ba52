/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [k, b, c, a 1, l 1, a 2, d undefined, e undefined, m 1, n 2, o, r 1 false]
---*/
(async () => {
  for (let i = 1; i <= 2; i++) console.log("a", await i);
})();
process.nextTick(async () => {
  console.log("b");
  const v1 = await (async () => {
    console.log("c");
    return await undefined;
  })();
  console.log(`d ${v1}`);
  const v2 = await Promise.resolve();
  console.log(`e ${v2}`);
  const ac1 = new AbortController();
  queueMicrotask(() => ac1.abort());
  ac1.abort();
  ac1.signal.addEventListener("abort", async () => {
    console.log("f");
    await new Promise((resolve1) => setTimeout(resolve1, 0));
    console.log(`g ${v1}`);
    await Object.assign(Promise.resolve(1), {
      then(...handlers) {
        console.log("h");
        return Promise.prototype.then.apply(this, handlers);
      },
    });
    console.log(`i ${v2}`);
  });
  ac1.signal.addEventListener("abort", () => console.log("j"));
});
(async () => {
  console.log("k");
  const v3 = await 1;
  console.log(`l ${v3}`);
  await new Promise((resolve2) => setTimeout(resolve2, 0));
  console.log(`m ${v3}`);
  const v4 = await 2;
  console.log(`n ${v4}`);
  const ag1 = (async function* () {
    console.log("o");
    yield 1;
    console.log(`p ${v4}`);
    const v5 = yield await Promise.resolve();
    console.log(`q ${v5}`);
  })();
  ag1.next().then((step1) => console.log(`r ${step1.value}`, step1.done));
})();
