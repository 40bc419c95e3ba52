/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, f, f, g, h, i 1, 'd [object Object],[object Object]', b 1, c undefined]
---*/
let n1 = 0, n2 = 0, n3 = 0, n4 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  setTimeout(() => console.log("a"), 2);
});
const t1 = setTimeout(async (v1) => {
  console.log(`b ${v1}`);
  const v2 = await Promise.resolve();
  console.log(`c ${v2}`);
  const et1 = new EventTarget();
  et1.addEventListener("x", () => 3, { once: true });
  setTimeout(() => et1.dispatchEvent(new Event("x")));
}, 5, 1);
if (n2++ < 2) t1.refresh();
const p1 = Promise.allSettled([undefined, undefined]).then((v3) => console.log(`d ${v3}`));
(async () => {
  console.log("e");
  return await undefined;
})();
p1.then((v4) => v4);
const et2 = new EventTarget();
et2.addEventListener("x", () => {
  if (n3++ >= 2) return;
  console.log("f");
});
et2.dispatchEvent(new Event("x"));
et2.addEventListener("x", () => {
  if (n4++ >= 2) return;
  console.log("g");
  (async () => {
    console.log("h");
    const v5 = await 1;
    console.log(`i ${v5}`);
    return await Promise.resolve();
  })();
});
et2.dispatchEvent(new Event("x"));
