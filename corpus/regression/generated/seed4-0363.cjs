/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [i, r, t s, f, h, m, g, n 2, p, p, o, q, q, u, u, j undefined, l undefined false]
  - [i, r, t s, f, h, m, g, n 2, p, p, o, q, q, j undefined, u, u, l undefined false]
---*/
let n1 = 0, n2 = 0, n3 = 0;
const t1 = setTimeout(() => {
  console.log("a");
  clearInterval(t1);
  (async () => {
    console.log("b");
    const v1 = await 3;
    console.log(`c ${v1}`);
    for await (const v2 of [undefined]) {
      console.log(`d ${v2}`);
    }
    console.log("e");
  })();
}, 3);
process.nextTick(() => {
  console.log("f");
  queueMicrotask(() => console.log("g"));
});
process.nextTick(() => console.log("h"));
const ag1 = (async function* () {
  console.log("i");
  const v3 = yield new Promise((resolve1) => setTimeout(resolve1, 10));
  console.log(`j ${v3}`);
  yield new Promise((resolve2) => setTimeout(resolve2, 5));
  console.log(`k ${v3}`);
})();
ag1.next();
ag1.next().then((step1) => console.log(`l ${step1.value}`, step1.done));
process.nextTick(async () => {
  console.log("m");
  const v4 = await { then: (resolve3) => resolve3(2) };
  console.log(`n ${v4}`);
  queueMicrotask(() => {
    console.log("o");
    clearInterval(t1);
  });
  do {
    console.log("p");
    queueMicrotask(async () => console.log("q"));
  } while (n1++ < 1);
});
try {
  console.log("r");
  clearInterval(t1);
  clearTimeout(t1);
  throw "s";
} catch (e1) {
  console.log("t", e1.name || e1);
  const c1 = new MessageChannel();
  queueMicrotask(() => c1.port2.close());
  c1.port1.on("message", () => {
    if (n2++ >= 3) return;
    return 2;
  });
  c1.port2.postMessage(2);
  c1.port1.on("message", () => {
    if (n3++ >= 3) return;
    console.log("u");
  });
  c1.port2.postMessage(2);
}
