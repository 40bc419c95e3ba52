/*---
description: A yield in a finally block answers the return request and keeps the generator open.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption
host: es
goal: script
allowed:
  - [body-false, cleanup-false, result-true]
forbidden:
  - order: [body-false, result-true, undefined-true]
    because: The return completes only when the finally block does.
---*/
const iterator = (async function* () {
  try { yield "body"; } finally { yield "cleanup"; }
})();
const show = (r) => console.log(r.value + "-" + r.done);
iterator.next().then(show);
iterator.return("result").then(show);
iterator.next().then(show);
