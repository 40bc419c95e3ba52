/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [e, i, j, a undefined, ac 1, b undefined, d undefined, aa 3, ac 2, k TypeError, c undefined,
      ab undefined, ac 3, l undefined, ac 4, ac 5, m undefined, ac 6, m 1, n, f, o, t, p undefined,
      u 1, v, x undefined false, w 1, 'y [object Object] false', z undefined true, q]
    exit_code: 1
  - order: [e, i, j, a undefined, ac 1, b undefined, d undefined, aa 3, ac 2, k TypeError, c undefined,
      ab undefined, ac 3, l undefined, ac 4, ac 5, m undefined, ac 6, m 1, n, o, t, p undefined,
      u 1, v, x undefined false, w 1, 'y [object Object] false', z undefined true, q]
    exit_code: 1
---*/
const events = require("events");
const p1 = Promise.resolve().then((v1) => {
  console.log(`a ${v1}`);
  Promise.resolve().then(function (v2) {
    console.log(`b ${v2}`);
  }).then(async (v3) => console.log(`c ${v3}`));
}).then((v4) => console.log(`d ${v4}`));
try {
  console.log("e");
  setImmediate(() => console.log("f"));
} catch (e1) {
  console.log("g", e1.name || e1);
  const c1 = new MessageChannel();
  setTimeout(() => c1.port2.close(), 12);
  c1.port1.once("close", () => console.log("h"));
}
process.nextTick(() => {
  console.log("i");
  p1.then(() => {});
  process.nextTick(() => {
    console.log("j");
    const k1 = Promise.resolve().then(() => k1);
    k1.catch(async (e2) => {
      console.log("k", e2.name || e2);
      const v5 = await undefined;
      console.log(`l ${v5}`);
      for await (const v6 of [v5, 1]) {
        console.log(`m ${v6}`);
      }
      console.log("n");
    });
  });
});
setTimeout(() => {
  console.log("o");
  p1.then((v7) => {
    console.log(`p ${v7}`);
    process.nextTick(() => console.log("q"));
    throw "r";
  });
  const et1 = new EventTarget();
  et1.dispatchEvent(new Event("x"));
  events.once(et1, "x").then(function () {
    console.log("s");
    return 1;
  });
  setTimeout(() => et1.dispatchEvent(new Event("x")));
  const ag1 = (async function* () {
    console.log("t");
    const v8 = yield Promise.resolve();
    console.log(`u ${v8}`);
    const v9 = yield {
      get then() {
        console.log("v");
        return undefined;
      },
    };
    console.log(`w ${v9}`);
  })();
  ag1.next(1).then((step1) => console.log(`x ${step1.value}`, step1.done));
  ag1.next(1).then((step2) => console.log(`y ${step2.value}`, step2.done));
  ag1.next(1).then((step3) => console.log(`z ${step3.value}`, step3.done));
}, 5);
Promise.resolve({ then: (resolve1) => resolve1(3) }).then((v10) => {
  console.log(`aa ${v10}`);
  Promise.resolve().then((v11) => console.log(`ab ${v11}`));
});
(async () => {
  for (let i = 1; i <= 6; i++) console.log("ac", await i);
})();
