/*---
description: >-
  A callback that runs at once cannot read a const declared on a later line; a deferred one can.
spec: https://tc39.es/ecma262/#sec-let-and-const-declarations
host: es
goal: script
allowed:
  - [ReferenceError, ready]
forbidden:
  - order: [undefined, ready]
    because: An uninitialised const throws; only a var reads as undefined.
---*/
function read() {
  try { console.log(later); } catch (error) { console.log(error.name); }
}
queueMicrotask(read);
read();
const later = "ready";
