/*---
description: A rejection reaches the catch clause as fast as a value would arrive.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [caught, t1, t2]
forbidden:
  - order: [t1, caught, t2]
    because: The same reaction job resumes the function with a throw.
---*/
(async () => {
  try { await Promise.reject(); } catch (error) { console.log("caught"); }
})();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
