/*---
description: The current spec closes a sync generator when for await meets a rejected value from it.
spec: https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
host: es
goal: script
allowed:
  - [closed, t1, caught, t2, t3, t4]
forbidden:
  - order: [t1, caught, t2, t3, t4]
    because: Engines up to V8 12.4 left the iterator open.
---*/
function* source() {
  try { yield Promise.reject(0); } finally { console.log('closed'); }
}
(async () => {
  try { for await (const v of source()) console.log('body'); } catch (e) { console.log('caught'); }
})();
let ruler = Promise.resolve();
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log('t' + i));
