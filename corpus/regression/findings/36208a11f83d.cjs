/*---
format: 1
description: 'Found by fuzzing node 26.10.0 (lines: reject, async-generators, yield-star).'
host: node
goal: commonjs
allowed:
  - []
---*/
const ag1 = (async function* () {
  yield* [1];
})();
ag1.next();
ag1.return(Promise.reject("a")).then(() => {}, () => console.log("b"));
