/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, z, e TypeError, a UnhandledPromiseRejection, a UnhandledPromiseRejection, a UnhandledPromiseRejection,
    u, x, v 2]
---*/
let n1 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
});
new Promise((resolve1) => resolve1(Promise.reject(new TypeError("b")).then((v1) => console.log(`c ${v1}`)))).then((v2) => console.log(`d ${v2}`), (e2) => {
  console.log("e", e2.name || e2);
  return { then: (resolve2, reject1) => reject1("f") };
});
const p1 = (async () => {
  console.log("g");
  const v3 = await { then: (resolve3, reject2) => reject2("h") };
  console.log(`i ${v3}`);
})().then((v4) => {
  console.log(`j ${v4}`);
  class Sub1 extends Promise {
    static get [Symbol.species]() {
      console.log("k");
      return Promise;
    }
  }
  Promise.resolve(Sub1.resolve({ then: (resolve4, reject3) => reject3("l") })).then(async () => console.log(`m ${v4}`));
});
p1.then(async (v6) => {
  const v5 = await undefined;
  console.log(`n ${v5}`);
  await 3;
  console.log(`o ${v5}`);
  await Object.assign(Promise.resolve(1), {
    then(...handlers) {
      console.log("p");
      return Promise.prototype.then.apply(this, handlers);
    },
  });
  console.log(`q ${v5}`);
  (async () => {
    console.log("r");
    return await { then: (resolve5) => setImmediate(() => resolve5(1)) };
  })().then(() => console.log(`s ${v6}`)).then(() => console.log(`t ${v6}`));
});
setImmediate(() => {
  console.log("u");
  Promise.resolve().then(() => x1).then((v7) => console.log(`v ${v7}`), (e3) => console.log("w", e3.name || e3));
  var x1 = 1;
  if (x1++ < 2) {
    console.log("x");
  } else {
    console.log("y");
  }
});
(async () => {
  console.log("z");
  const v8 = await await Promise.reject("aa");
  console.log(`ab ${v8}`);
  await { then: (resolve6) => resolve6(undefined) };
  console.log(`ac ${v8}`);
})();
