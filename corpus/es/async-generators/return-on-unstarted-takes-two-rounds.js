/*---
description: >-
  return on an unstarted generator skips the body, and awaits a value and a promise alike.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorawaitreturn
host: es
goal: script
allowed:
  - [t1, value, promise, t2]
forbidden:
  - order: [value, t1, promise, t2]
    because: The argument is awaited even though no code runs.
---*/
async function* source() { console.log("body"); }
source().return("v").then(() => console.log("value"));
source().return(Promise.resolve()).then(() => console.log("promise"));
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 2; i++) ruler = ruler.then(() => console.log("t" + i));
