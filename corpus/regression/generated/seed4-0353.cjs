/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [l, a undefined, m, n undefined, v r, o undefined, w 1, p undefined, w 2, w 3, w 4]
    exit_code: 1
---*/
let n1 = 0;
const p1 = Promise.resolve().then((v1) => {
  console.log(`a ${v1}`);
  new Promise((resolve1) => setTimeout(resolve1, 2)).then(() => console.log(`b ${v1}`));
});
new Promise((resolve2) => setTimeout(resolve2, 1)).then((v2) => {
  console.log(`c ${v2}`);
  return v2;
}, (e1) => {
  console.log("d", e1.name || e1);
  new Promise((resolve3) => setTimeout(resolve3, 3)).then((v3) => console.log(`e ${v3}`));
  setTimeout(() => console.log("f"), 1);
  return 1;
});
setTimeout(() => {
  console.log("g");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("h", i));
  setTimeout(() => console.log("i"), 0);
  p1;
}, 3);
p1;
setTimeout(() => {
  console.log("j");
  console.log("k");
}, 10);
const et1 = new EventTarget();
et1.dispatchEvent(new Event("x"));
et1.addEventListener("x", () => {
  console.log("l");
  return 3;
}, { once: true });
Promise.resolve().then(() => et1.dispatchEvent(new Event("x")));
et1.dispatchEvent(new Event("x"));
et1.addEventListener("x", () => {
  console.log("m");
  return { then: (resolve4) => resolve4(2) };
}, { once: true });
setTimeout(() => et1.dispatchEvent(new Event("x")));
setTimeout(() => {}, 1);
const p2 = Promise.resolve(undefined).then((v4) => {
  console.log(`n ${v4}`);
  new Promise((resolve5) => resolve5(v4)).then(() => console.log(`o ${v4}`)).then((v5) => {
    console.log(`p ${v5}`);
    process.on("unhandledRejection", (e2) => {
      if (n1++ >= 4) return;
      console.log("q", e2.name || e2);
    });
  });
});
Promise.reject("r").then((v6) => {
  console.log(`s ${v6}`);
  p2.then((v7) => console.log(`t ${v7}`));
  setTimeout(() => console.log("u"), 10);
}, (e3) => {
  console.log("v", e3.name || e3);
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("w", i));
});
