/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [b, h, i, k false, b, h, i, k false, a 1, l, p undefined, m 1, x false, t, u, v undefined,
    y false, z true, a 2, q undefined, r undefined, s undefined]
---*/
let n1 = 0, n2 = 0;
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
do {
  console.log("b");
  process.once("rejectionHandled", () => {
    console.log("c");
    for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("d", i));
    try {
      console.log("e");
      process.on("unhandledRejection", (e1) => {
        if (n1++ >= 4) return;
        console.log("f", e1.name || e1);
      });
    } catch (e2) {
      console.log("g", e2.name || e2);
    }
  });
  const g1 = (function* () {
    console.log("h");
    const v1 = yield Promise.try(() => console.log("i"));
    console.log(`j ${v1}`);
  })();
  console.log("k", g1.next(1).done);
} while (n2++ < 1);
const g2 = (function* () {
  console.log("l");
  const v2 = yield 1;
  console.log(`m ${v2}`);
  const v3 = yield Promise.resolve();
  console.log(`n ${v2}`);
  Promise.resolve(new Promise((resolve1) => Promise.resolve().then(() => resolve1(v2)))).then(() => console.log(`o ${v3}`));
})();
Promise.resolve().then(() => g2.next(1));
Promise.resolve(Promise.resolve(Promise.resolve())).then((v4) => {
  console.log(`p ${v4}`);
  Promise.resolve().then(() => console.log(`q ${v4}`)).then(() => console.log(`r ${v4}`)).then(() => console.log(`s ${v4}`));
  const g3 = (function* () {
    console.log("t");
    yield* (function* () {
      console.log("u");
    })();
    console.log(`v ${v4}`);
    const v5 = yield Promise.resolve();
    console.log(`w ${v5}`);
  })();
  console.log("x", g2.next(1).done);
  console.log("y", g3.next().done);
  console.log("z", g2.return(2).done);
});
