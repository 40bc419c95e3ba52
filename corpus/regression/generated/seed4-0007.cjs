/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [a, a, l 0, m, l 1, b, b, s, a, b, t, c undefined, d, j undefined, k undefined, o undefined
        false, r p, u, w TypeError, x undefined]
    exit_code: 1
  - order: [a, a, l 0, m, l 1, b, b, s, a, b, c undefined, d, j undefined, k undefined, o undefined
        false, r p, t, u, w TypeError, x undefined]
    exit_code: 1
  - order: [a, a, l 0, m, l 1, b, b, s, a, b, c undefined, d, j undefined, k undefined, o undefined
        false, r p, u, w TypeError, x undefined]
    exit_code: 1
  - order: [a, a, l 0, m, l 1, b, b, s, a, b, c undefined, d, j undefined, k undefined, o undefined
        false, r p, t, f, g object, h undefined, u, w TypeError, x undefined]
    exit_code: 1
  - order: [a, a, l 0, m, l 1, b, b, s, a, b, c undefined, d, j undefined, k undefined, o undefined
        false, r p, t, f, g object, h undefined, i, u, w TypeError, x undefined]
    exit_code: 1
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
const f1 = () => {
  console.log("a");
  process.nextTick(() => console.log("b"));
  process.nextTick(() => {}, 1);
  return undefined;
};
f1();
f1();
queueMicrotask(f1);
const p1 = timers.scheduler.wait(1).then((v1) => {
  console.log(`c ${v1}`);
  queueMicrotask(() => {
    console.log("d");
    const c1 = new MessageChannel();
    setTimeout(() => c1.port2.close(), 12);
    c1.port1.postMessage(4);
    c1.port2.once("close", function () {
      console.log("e");
    });
    c1.port1.postMessage(4);
  });
});
const c2 = new MessageChannel();
setTimeout(() => c2.port1.close(), 12);
c2.port1.once("close", () => {
  console.log("f");
  console.log("g", typeof this);
  p1.then((v2) => console.log(`h ${v2}`));
  setTimeout(() => console.log("i"), null);
});
p1.then((v3) => {
  console.log(`j ${v3}`);
  p1.then((v4) => console.log(`k ${v4}`));
});
for (let v5 = 0; v5 < 2; v5++) {
  console.log(`l ${v5}`);
  if (n1++ > 0) continue;
  const ag1 = (async function* () {
    console.log("m");
    const v6 = yield p1;
    console.log(`n ${v6}`);
  })();
  ag1.next(1).then((step1) => console.log(`o ${step1.value}`, step1.done));
  ag1.throw("p").then((step2) => console.log(`q ${step2.value}`, step2.done), (e1) => console.log("r", e1.name || e1));
}
process.nextTick(() => {
  console.log("s");
  c2.port2.onmessage = () => {
    if (n2++ >= 3) return;
    console.log("t");
  };
  c2.port1.postMessage(3);
});
setTimeout(() => {
  console.log("u");
  Promise.reject(new TypeError("v")).then(f1, (e2) => console.log("w", e2.name || e2)).then((v7) => {
    console.log(`x ${v7}`);
    Promise.resolve({ then: (resolve1, reject1) => reject1("y") });
    const c3 = new MessageChannel();
    setTimeout(() => c3.port1.close(), 12);
    c3.port1.once("close", () => console.log("z"));
    c2.port1.once("message", (v8) => console.log(`aa ${v8}`));
    c2.port2.postMessage(1);
  });
}, 2);
