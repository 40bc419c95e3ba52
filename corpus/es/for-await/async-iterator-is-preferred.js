/*---
description: for await uses Symbol.asyncIterator when an object has both kinds of iterator.
spec: https://tc39.es/ecma262/#sec-getiterator
host: es
goal: script
allowed:
  - [async]
forbidden:
  - order: [sync]
    because: The sync iterator is only a fallback.
---*/
const source = {
  *[Symbol.iterator]() { yield "sync"; },
  async *[Symbol.asyncIterator]() { yield "async"; },
};
(async () => {
  for await (const item of source) console.log(item);
})();
