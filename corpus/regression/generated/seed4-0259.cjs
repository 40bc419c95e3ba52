/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, b, c undefined, i 3 true, 'k [object Object]', l, s undefined true, e undefined false,
    t, u undefined true, w undefined true, 'm [object Object]', n, o undefined, x, y 1, y 2, y
      3, y 4]
---*/
class Sub extends Promise {}
let n1 = 0, n2 = 0;
queueMicrotask(() => {
  console.log("a");
  const ag1 = (async function* () {
    console.log("b");
    const v1 = yield undefined;
    console.log(`c ${v1}`);
    yield Object.assign(Promise.resolve(1), { constructor: Object });
    console.log(`d ${v1}`);
  })();
  ag1.next().then((step1) => console.log(`e ${step1.value}`, step1.done));
  ag1.next();
});
const ag2 = (async function* () {
  console.log("f");
  const v2 = yield await Promise.resolve();
  console.log(`g ${v2}`);
  yield 1;
  console.log(`h ${v2}`);
})();
ag2.return(3).then((step2) => console.log(`i ${step2.value}`, step2.done), (e1) => console.log("j", e1.name || e1));
const p1 = ag2.next();
p1.then((v3) => {
  console.log(`k ${v3}`);
  (async () => {
    console.log("l");
    for await (const v4 of [2]) {
      console.log(`m ${v3}`);
    }
    console.log("n");
    const v5 = await undefined;
    console.log(`o ${v5}`);
  })();
});
const ag3 = (async function* () {
  console.log("p");
  const v6 = yield Promise.resolve();
  console.log(`q ${v6}`);
  const v7 = yield await Promise.resolve();
  console.log(`r ${v7}`);
  return 1;
})();
ag2.next().then((step3) => {
  console.log(`s ${step3.value}`, step3.done);
  queueMicrotask(() => console.log("t"));
});
ag2.return(Promise.resolve()).then((step4) => console.log(`u ${step4.value}`, step4.done), (e2) => console.log("v", e2.name || e2));
ag2.next().then((step5) => {
  console.log(`w ${step5.value}`, step5.done);
  Sub.resolve(2);
});
const c1 = new MessageChannel();
queueMicrotask(() => c1.port1.close());
c1.port2.onmessage = () => {
  if (n1++ >= 3) return;
  console.log("x");
  (async () => {
    for (let i = 1; i <= 4; i++) console.log("y", await i);
  })();
};
c1.port1.postMessage(3);
c1.port1.addEventListener("message", () => {
  if (n2++ >= 3) return;
  console.log("z");
  queueMicrotask(async () => console.log("aa"));
});
c1.port2.postMessage(2);
