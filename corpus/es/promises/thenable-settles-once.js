/*---
description: Only a thenable's first callback counts, even if it throws afterwards.
spec: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
host: es
goal: script
allowed:
  - [first]
forbidden:
  - order: [first, second]
    because: The job hands it a fresh pair of one-shot functions.
---*/
Promise.resolve({
  then(go, fail) { go("first"); go("second"); fail("third"); throw new Error("x"); },
}).then((value) => console.log(value), () => console.log("rejected"));
