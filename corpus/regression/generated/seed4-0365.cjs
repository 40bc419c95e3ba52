/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [b, d, f, f, i, k, w, h, k]
    exit_code: 1
---*/
const events = require("events");
let n1 = 0, n2 = 0, n3 = 0, n4 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  return 1;
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  console.log("b");
  setTimeout(() => console.log("c"), 1);
}, { once: true });
process.nextTick(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  console.log("d");
  et1.addEventListener("x", () => {
    if (n2++ >= 2) return;
    setImmediate((v1) => console.log(`e ${v1}`), 1);
  });
  et1.dispatchEvent(new Event("x"));
}, { once: true });
et1.addEventListener("x", () => {
  if (n3++ >= 2) return;
  console.log("f");
  setTimeout(() => console.log("g"), 0);
});
et1.dispatchEvent(new Event("x"));
process.nextTick(() => console.log("h"));
const et2 = new EventTarget();
et2.addEventListener("x", () => {
  console.log("i");
  events.once(et2, "x").then(() => console.log("j"));
  process.nextTick(() => et2.dispatchEvent(new Event("x")));
}, { once: true });
setImmediate(() => et2.dispatchEvent(new Event("x")));
et2.addEventListener("x", () => {
  if (n4++ >= 2) return;
  console.log("k");
  throw "l";
});
et2.dispatchEvent(new Event("x"));
setImmediate(() => {
  console.log("m");
  process.nextTick(() => {
    console.log("n");
    et1.addEventListener("x", () => {
      console.log("o");
      setImmediate(function turn(i = 1) {
        console.log("p", i);
        if (i < 5) setImmediate(turn, i + 1);
      });
    }, { once: true });
    setImmediate(() => et1.dispatchEvent(new Event("x")));
  });
});
Promise.reject("q").then((v2) => {
  console.log(`r ${v2}`);
  Promise.resolve();
  setTimeout(async () => {
    console.log("s");
    for await (const v3 of [undefined, v2]) {
      console.log(`t ${v2}`);
    }
    console.log("u");
  }, 5);
}, (e2) => console.log("v", e2.name || e2));
et1.addEventListener("x", () => console.log("w"), { once: true });
setTimeout(() => et1.dispatchEvent(new Event("x")));
setImmediate(() => {
  console.log("x");
  throw "y";
});
