/*---
description: >-
  await skips an overridden then on a native promise unless its constructor differs; return calls
  it.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [awaited, then-odd, then-returned, t1, t2, odd, returned, t3, t4]
forbidden:
  - order: [awaited, then-awaited, then-odd, then-returned, t1, t2, odd, returned, t3, t4]
    because: await subscribes to a native promise directly.
---*/
const spy = (name) => {
  const p = Promise.resolve();
  p.then = function (a, b) { console.log('then-' + name); return Promise.prototype.then.call(this, a, b); };
  return p;
};
const odd = spy('odd');
odd.constructor = Object;
(async () => { await spy('awaited'); console.log('awaited'); })();
(async () => { await odd; console.log('odd'); })();
(async () => spy('returned'))().then(() => console.log('returned'));
let ruler = Promise.resolve();
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log('t' + i));
