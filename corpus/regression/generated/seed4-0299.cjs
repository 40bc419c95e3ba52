/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [q 1, a 1, q 2, b 3 false, c undefined true, q 3, q 4, q 5, q 6, q 7, q 8, i, j 0, m 1, m
      3, n, o 3, p, k]
---*/
let n1 = 0;
const ag1 = (async function* () {
  const v1 = yield { then: (resolve1) => resolve1(3) };
  console.log(`a ${v1}`);
})();
ag1.next(1).then((step1) => console.log(`b ${step1.value}`, step1.done));
ag1.next(1).then((step2) => console.log(`c ${step2.value}`, step2.done));
const c1 = new MessageChannel();
setTimeout(() => c1.port1.close(), 12);
c1.port1.close();
c1.port2.onmessage = () => {
  if (n1++ >= 3) return;
  console.log("d");
  c1.port2.postMessage(4);
  const c2 = new MessageChannel();
  setTimeout(() => c2.port2.close(), 12);
  c1.port1.once("message", (v2) => console.log(`e ${v2}`));
  c1.port2.postMessage(1);
  c1.port1.postMessage(4);
};
c1.port1.postMessage(3);
c1.port1.unref();
const ac1 = new AbortController();
setTimeout(() => ac1.abort());
ac1.abort();
ac1.abort();
ac1.signal.addEventListener("abort", () => {
  console.log("f");
  process.nextTick(() => console.log("g"));
  setImmediate(() => console.log("h"));
});
setTimeout(() => {
  console.log("i");
  var x1 = 0;
  console.log("j", x1++);
  if (x1++ < 2) {
    setImmediate(() => console.log("k"));
  } else {
    console.log("l");
  }
  (async () => {
    for await (const v3 of [1, 3]) {
      console.log(`m ${v3}`);
    }
    console.log("n");
    for await (const v4 of [3]) {
      console.log(`o ${v4}`);
    }
    console.log("p");
  })();
}, 2);
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("q", i));
