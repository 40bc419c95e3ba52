/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m j, n undefined true, o, r false]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0, n3 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  const c1 = new MessageChannel();
  setTimeout(() => c1.port2.close(), 3);
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    console.log("b");
  };
  c1.port1.postMessage(3);
  c1.port2.onmessage = () => {
    if (n3++ >= 3) return;
    console.log("c");
  };
  c1.port1.postMessage(3);
});
const ag1 = (async function* () {
  console.log("d");
  const v1 = yield { then: (resolve1, reject1) => reject1("e") };
  console.log(`f ${v1}`);
  const v2 = await { then: (resolve2) => resolve2({ then: (resolve3, reject2) => reject2("g") }) };
  console.log(`h ${v1}`);
  setTimeout(() => {}, 5);
  yield* [timers.setTimeout(2, 1, { signal: AbortSignal.abort() }), { then: (resolve4) => resolve4(undefined) }, { then: (resolve5) => setTimeout(() => resolve5(v2)) }];
  console.log(`i ${v2}`);
})();
ag1.return({ then: (resolve6, reject3) => reject3("j") }).then((step1) => {
  console.log(`k ${step1.value}`, step1.done);
  return { then: (resolve7, reject4) => console.log("l") };
}, (e2) => console.log("m", e2.name || e2));
ag1.next(1).then((step2) => {
  console.log(`n ${step2.value}`, step2.done);
  const g1 = (function* () {
    console.log("o");
    const v3 = yield {
      then(resolve8) {
        console.log("p");
        resolve8(2);
      },
    };
    console.log(`q ${v3}`);
  })();
  console.log("r", g1.next(1).done);
});
