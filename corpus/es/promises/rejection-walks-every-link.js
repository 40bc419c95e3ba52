/*---
description: A rejection takes one job for each then on its way to the catch.
spec: https://tc39.es/ecma262/#sec-newpromisereactionjob
host: es
goal: script
allowed:
  - [t1, t2, caught, t3]
forbidden:
  - order: [caught, t1, t2, t3]
    because: A rejection does not jump to the nearest catch.
---*/
Promise.reject().then(() => console.log("a")).then(() => console.log("b")).catch(() => console.log("caught"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
