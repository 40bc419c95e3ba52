/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [p, aa, h, b, k, af 1, i, q undefined, 'ad [object Object]', af 2, r undefined false,
      ac undefined true, ae 1, af 3, c, s, ae 2, af 4, ae 3, af 5, ae 4, af 6, ae 5, ae 6]
    exit_code: 1
---*/
let n1 = 0, n2 = 0, n3 = 0;
const p1 = Promise.reject("a").finally(async () => console.log("b")).finally(async () => console.log("c"));
const c1 = new MessageChannel();
setTimeout(() => c1.port1.close(), 3);
c1.port1.addEventListener("message", () => {
  if (n1++ >= 3) return;
  console.log("d");
  p1.then((v1) => {
    console.log(`e ${v1}`);
    const c2 = new MessageChannel();
    Promise.resolve().then(() => c2.port2.close());
    c2.port2.postMessage(4);
    c1.port1.close();
    c1.port2.onmessage = () => {
      if (n2++ >= 3) return;
      process.nextTick(() => console.log("f"));
    };
    c1.port1.postMessage(3);
    setImmediate(() => console.log("g"));
  });
});
c1.port2.postMessage(2);
process.nextTick(() => {
  console.log("h");
  queueMicrotask(() => console.log("i"));
  c1.port1.once("message", (v2) => console.log(`j ${v2}`));
  c1.port2.postMessage(1);
});
queueMicrotask(() => console.log("k"));
setImmediate(async () => {
  console.log("l");
  const v3 = await p1;
  console.log(`m ${v3}`);
  const v4 = await { then: (resolve1) => resolve1(3) };
  console.log(`n ${v3}`);
  const v5 = await v4;
  console.log(`o ${v5}`);
});
const ag1 = (async function* () {
  console.log("p");
  const v6 = yield { then: (resolve2) => resolve2(undefined) };
  console.log(`q ${v6}`);
})();
ag1.next().then((step1) => {
  console.log(`r ${step1.value}`, step1.done);
  queueMicrotask(() => {
    console.log("s");
    p1.then((v7) => console.log(`t ${v7}`));
  });
});
p1.then((v8) => {
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("u", i));
  new Promise((resolve3) => setTimeout(resolve3, 1)).then((v9) => {
    console.log(`v ${v8}`);
    process.on("unhandledRejection", (e1) => {
      if (n3++ >= 4) return;
      console.log("w", e1.name || e1);
      (async () => {
        console.log("x");
        await 3;
        console.log(`y ${v9}`);
        await await ag1.next();
        console.log(`z ${v9}`);
      })();
    });
  });
});
const ag2 = (async function* () {
  console.log("aa");
  const v10 = yield 3;
  console.log(`ab ${v10}`);
})();
ag1.next().then((step2) => console.log(`ac ${step2.value}`, step2.done));
ag2.next().then((v11) => {
  console.log(`ad ${v11}`);
  for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("ae", i));
  return v11;
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("af", i));
