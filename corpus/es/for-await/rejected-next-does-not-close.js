/*---
description: An async iterator whose next rejects is not closed.
spec: https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
host: es
goal: script
allowed:
  - [caught]
forbidden:
  - order: [closed, caught]
    because: An iterator that failed is taken to have finished.
---*/
const source = {
  [Symbol.asyncIterator]() { return this; },
  next: () => Promise.reject(),
  return() { console.log("closed"); return {}; },
};
(async () => {
  try {
    for await (const item of source) console.log("body");
  } catch (error) { console.log("caught"); }
})();
