/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b 1, b 2, 'n 2,2', b 3, b 4, c 1, e, f 1, h undefined false, i 1, j undefined false, o, a
      p, k, l, a m, d]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0, n3 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
});
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("b", i));
const k1 = new MessageChannel();
k1.port1.once("message", (v1) => {
  console.log(`c ${v1}`);
  const i1 = setImmediate(() => {
    console.log("d");
    clearImmediate(i1);
  });
  const ag1 = (async function* () {
    console.log("e");
    const v2 = yield undefined;
    console.log(`f ${v2}`);
    yield undefined;
    console.log(`g ${v1}`);
  })();
  ag1.next(1).then(async (step1) => {
    console.log(`h ${step1.value}`, step1.done);
    await 3;
    console.log(`i ${v1}`);
  });
  ag1.next(1).then((step2) => console.log(`j ${step2.value}`, step2.done));
});
k1.port2.postMessage(1);
const p1 = timers.setImmediate(Promise.resolve());
const i2 = setImmediate(() => {
  console.log("k");
  (async () => {
    console.log("l");
    return await { then: (resolve1, reject1) => reject1("m") };
  })();
});
Promise.all([2, 2]).then(async (v3) => console.log(`n ${v3}`));
i2.ref();
p1;
const c1 = new MessageChannel();
Promise.resolve().then(() => c1.port1.close());
c1.port2.postMessage(4);
c1.port2.onmessage = () => {
  if (n2++ >= 3) return;
  console.log("o");
  Promise.reject("p").then((v4) => console.log(`q ${v4}`));
};
c1.port1.postMessage(3);
c1.port1.addEventListener("message", () => {
  if (n3++ >= 3) return;
  console.log("r");
  c1.port2.unref();
});
c1.port2.postMessage(2);
