/*---
description: With Promise as its species, a subclass's then returns a promise that await can reuse.
spec: https://tc39.es/ecma262/#sec-speciesconstructor
host: es
goal: script
allowed:
  - [t1, done, t2, t3]
forbidden:
  - order: [t1, t2, done, t3]
    because: The awaited promise is a native one.
---*/
class Sub extends Promise {
  static get [Symbol.species]() { return Promise; }
}
(async () => { await Sub.resolve().then(); console.log("done"); })();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
