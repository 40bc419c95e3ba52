/*---
description: >-
  return() given a promise whose constructor getter throws rejects, and the queue moves on.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorawaitreturn
host: es
goal: script
allowed:
  - [rejected, next, t1, t2, t3]
forbidden:
  - order: [threw, t1, t2, t3]
    because: Older engines threw from return and left the generator stuck.
---*/
const trap = Object.defineProperty(Promise.resolve(), 'constructor', { get() { throw new Error('x'); } });
const it = (async function* () {})();
try {
  it.return(trap).then(() => console.log('fulfilled'), () => console.log('rejected'));
} catch (e) { console.log('threw'); }
it.next().then(() => console.log('next'));
let ruler = Promise.resolve();
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log('t' + i));
