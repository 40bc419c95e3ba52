/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [j]
    exit_code: 1
---*/
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  return 1;
});
process.nextTick(() => {
  console.log("b");
  var x1 = 0;
  console.log("c", x1 *= 2);
  console.log("d", x1++);
  Promise.reject("e");
});
process.nextTick(() => {
  console.log("f");
  const k1 = Promise.reject("g");
  process.nextTick(() => k1.catch((e2) => {
    console.log("h", e2.name || e2);
    return 3;
  }));
  throw "i";
});
const ag1 = (async function* () {
  console.log("j");
  const v1 = yield 2;
  console.log(`k ${v1}`);
  const v2 = yield await Promise.reject(new TypeError("l"));
  console.log(`m ${v2}`);
  process.once("rejectionHandled", () => console.log("n"));
})();
ag1.next().then((step1) => console.log(`o ${step1.value}`, step1.done));
ag1.next().then((step2) => console.log(`p ${step2.value}`, step2.done));
ag1.next(1).then((step3) => console.log(`q ${step3.value}`, step3.done));
throw new Error("r");
