/*---
description: At a yield, throw resumes the generator synchronously, where return takes a job.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption
host: es
goal: script
allowed:
  - [throw, requested, return]
forbidden:
  - order: [return, throw, requested]
    because: return awaits its argument before the finally block runs.
---*/
async function* source(name) {
  try { yield; } finally { console.log(name); }
}
const returned = source("return");
const thrown = source("throw");
Promise.all([returned.next(), thrown.next()]).then(() => {
  returned.return();
  thrown.throw(new Error("x")).catch(() => {});
  console.log("requested");
});
