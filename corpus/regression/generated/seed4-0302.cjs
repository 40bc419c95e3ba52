/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, c 3, x 1, x 2, x 3, f undefined false, d undefined, m undefined true, a Error, e Error,
    a UnhandledPromiseRejection, e UnhandledPromiseRejection, q 1, r, s 1, v, t, u, w 1]
---*/
let n1 = 0, n2 = 0, n3 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
});
const ag1 = (async function* () {
  console.log("b");
  const v2 = yield* [Promise.resolve(3).then(async (v1) => console.log(`c ${v1}`))];
  console.log(`d ${v2}`);
  process.on("uncaughtException", (e2) => {
    if (n2++ >= 4) throw e2;
    console.log("e", e2.name || e2);
  });
})();
ag1.next(1).then(async (step1) => {
  console.log(`f ${step1.value}`, step1.done);
  for await (const v3 of [{ then: (resolve1, reject1) => reject1("g") }, { then: (resolve2, reject2) => reject2(new RangeError("h")) }, { then: (resolve3, reject3) => reject3("i") }]) {}
  console.log("j");
  const v4 = await { then: (resolve4, reject4) => reject4("k") };
  console.log(`l ${v4}`);
});
ag1.next().then((step2) => {
  console.log(`m ${step2.value}`, step2.done);
  Promise.reject(new Error("n")).then((v5) => console.log(`o ${v5}`));
});
ag1.next();
const c1 = new MessageChannel();
Promise.resolve().then(() => c1.port2.close());
c1.port2.onmessage = () => {
  if (n3++ >= 3) return;
  console.log("p");
};
c1.port1.postMessage(3);
c1.port2.postMessage(4);
const k1 = new MessageChannel();
k1.port1.once("message", (v6) => {
  console.log(`q ${v6}`);
  (async () => {
    console.log("r");
    await Promise.resolve(v6);
    console.log(`s ${v6}`);
    queueMicrotask(() => console.log("t"));
    queueMicrotask(() => console.log("u"));
  })();
  class Sub1 extends Promise {
    then(...handlers) {
      console.log("v");
      return super.then(...handlers);
    }
  }
  Promise.resolve(Sub1.resolve(1)).then(() => console.log(`w ${v6}`));
});
k1.port2.postMessage(1);
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("x", i));
