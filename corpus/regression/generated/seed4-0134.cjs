/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, b undefined, l, q RangeError, d 1 false, h e, i undefined true, j undefined true, o undefined
      true, n, m, k TypeError, s, t 1, t 2, t 3, u]
  - [a, b undefined, l, q RangeError, d 1 false, h e, i undefined true, j undefined true, o undefined
      true, s, t 1, t 2, t 3, n, m, k TypeError, u]
  - [a, b undefined, l, q RangeError, d 1 false, h e, i undefined true, j undefined true, o undefined
      true, s, t 1, t 2, t 3, u, n, m, k TypeError]
  - [a, b undefined, l, q RangeError, d 1 false, h e, i undefined true, j undefined true, o undefined
      true, s, t 1, t 2, t 3, u, m, k TypeError]
---*/
let n1 = 0, n2 = 0, n3 = 0, n4 = 0;
const ag1 = (async function* () {
  console.log("a");
  const v1 = yield undefined;
  console.log(`b ${v1}`);
  const v2 = yield 1;
  console.log(`c ${v2}`);
})();
ag1.next().then(() => {});
ag1.next().then((step1) => console.log(`d ${step1.value}`, step1.done));
ag1.return(Promise.reject("e")).then((step2) => {
  console.log(`f ${step2.value}`, step2.done);
  Promise.resolve(1).then((v3) => console.log(`g ${v3}`));
}, (e1) => {
  console.log("h", e1.name || e1);
  return undefined;
});
ag1.next().then((step3) => console.log(`i ${step3.value}`, step3.done));
ag1.next(1).then((step4) => {
  console.log(`j ${step4.value}`, step4.done);
  process.on("uncaughtException", (e2) => {
    if (n1++ >= 4) throw e2;
    console.log("k", e2.name || e2);
  });
});
queueMicrotask(() => {
  console.log("l");
  const c1 = new MessageChannel();
  setTimeout(() => c1.port1.close(), 12);
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    console.log("m");
    return { then: (resolve1) => resolve1(2) };
  };
  c1.port1.postMessage(3);
  c1.port1.on("message", () => {
    if (n3++ >= 3) return;
    console.log("n");
  });
  c1.port2.postMessage(2);
  ag1.next(1).then((step5) => console.log(`o ${step5.value}`, step5.done));
});
Promise.reject(new RangeError("p")).catch((e3) => console.log("q", e3.name || e3)).then(() => {}, (e4) => console.log("r", e4.name || e4));
const t1 = setInterval(() => {
  if (++n4 >= 1) clearInterval(t1);
  console.log("s");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("t", i));
}, 0);
setTimeout(() => {
  console.log("u");
  setTimeout(async () => {}, 1);
}, 2);
