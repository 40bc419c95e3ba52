/*---
format: 1
description: Each resource of await using costs one job, and any number of null ones cost one
  together.
host: node
since: 24
goal: commonjs
allowed:
  - [release b 1, release a 2, left pair 3, left empty 4]
---*/
let depth = 0;
(function count() { if (++depth < 12) queueMicrotask(count); })();
const held = (label) => ({ async [Symbol.asyncDispose]() { console.log('release', label, depth); } });
(async () => {
  { await using a = held('a'), b = held('b'); }
  console.log('left pair', depth);
  { await using c = null, d = undefined; }
  console.log('left empty', depth);
})();
