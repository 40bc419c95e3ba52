/*---
description: A result climbs one async caller in each round.
spec: https://tc39.es/ecma262/#sec-asyncblockstart
host: es
goal: script
allowed:
  - [leaf, t1, branch, t2, root, t3]
forbidden:
  - order: [leaf, root, t1, branch, t2, t3]
    because: Each caller is resumed by a job of its own.
---*/
const leaf = async () => { await null; console.log("leaf"); };
const branch = async () => { await leaf(); console.log("branch"); };
(async () => { await branch(); console.log("root"); })();
let ruler = Promise.resolve(); // prints tN at the end of round N
for (let i = 1; i <= 3; i++) ruler = ruler.then(() => console.log("t" + i));
