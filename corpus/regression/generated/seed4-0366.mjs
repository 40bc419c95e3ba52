/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [c 1, j undefined, d 1, e 1, f, g undefined, h, i undefined, k, l, m]
---*/
class Sub extends Promise {}
let n1 = 0, n2 = 0, n3 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  process.nextTick(() => console.log("b"));
});
const p1 = Object.assign(Promise.resolve(1), { constructor: undefined }).then((v1) => {
  console.log(`c ${v1}`);
  Promise.all([v1]).then((v2) => console.log(`d ${v2}`)).then(function () {
    console.log(`e ${v1}`);
  });
});
process.nextTick(() => {
  console.log("f");
  Promise.resolve().then((v3) => console.log(`g ${v3}`));
});
const t1 = setTimeout(() => {
  console.log("h");
  p1.then((v4) => console.log(`i ${v4}`));
}, 0);
Sub.resolve(undefined).then((v5) => console.log(`j ${v5}`));
const t2 = setTimeout(() => {
  console.log("k");
  process.nextTick(() => {
    console.log("l");
    clearInterval(t1);
    clearInterval(t1);
    process.nextTick(() => {
      console.log("m");
      clearTimeout(t2);
    });
    const c1 = new MessageChannel();
    process.nextTick(() => c1.port2.close());
    c1.port2.onmessage = () => {
      if (n2++ >= 3) return;
      console.log("n");
    };
    c1.port1.postMessage(3);
    c1.port2.onmessage = () => {
      if (n3++ >= 3) return;
      console.log("o");
    };
    c1.port1.postMessage(3);
  });
}, null);
