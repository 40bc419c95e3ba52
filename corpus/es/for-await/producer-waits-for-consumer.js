/*---
description: The generator does not run ahead while the loop body awaits.
spec: https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
host: es
goal: script
allowed:
  - [make-a, use-a, make-b, use-b]
forbidden:
  - order: [make-a, make-b, use-a, use-b]
    because: The loop asks for an item only when its body has ended.
---*/
async function* source() { console.log("make-a"); yield "a"; console.log("make-b"); yield "b"; }
(async () => {
  for await (const item of source()) { await null; await null; console.log("use-" + item); }
})();
