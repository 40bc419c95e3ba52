/*---
description: >-
  A rejected promise returned from a try block passes its catch clause, unless it is awaited.
spec: https://tc39.es/ecma262/#sec-return-statement-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [awaited-caught, plain-rejected]
forbidden:
  - order: [plain-caught, awaited-caught]
    because: The function has left the try block before the promise is looked at.
---*/
async function plain() {
  try { return Promise.reject(); } catch (error) { console.log("plain-caught"); }
}
async function awaited() {
  try { return await Promise.reject(); } catch (error) { console.log("awaited-caught"); }
}
plain().catch(() => console.log("plain-rejected"));
awaited();
