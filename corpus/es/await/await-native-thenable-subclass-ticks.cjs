/*---
description: await costs one job for a native promise, two for a thenable and three for a subclass.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [then-called, native, plain, t1, thenable, t2, subclass, t3, t4]
forbidden:
  - order: [subclass, then-called, native, plain, t1, thenable, t2, t3, t4]
    because: A subclass's promise is wrapped like any thenable.
---*/
class Sub extends Promise {}
const wait = async (name, v) => { await v; console.log(name); };
wait('subclass', Sub.resolve());
wait('thenable', { then(go) { console.log('then-called'); go(); } });
wait('native', Promise.resolve());
wait('plain', 0);
let ruler = Promise.resolve();
for (let i = 1; i <= 4; i++) ruler = ruler.then(() => console.log('t' + i));
