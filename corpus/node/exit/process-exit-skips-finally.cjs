/*---
description: >-
  process.exit is not a throw: no catch or finally block runs.
spec: https://nodejs.org/api/process.html#processexitcode
host: node
goal: commonjs
allowed:
  - [try]
forbidden:
  - order: [try, finally]
    because: The stack is never unwound.
---*/
try {
  console.log("try");
  process.exit();
} catch (error) { console.log("catch"); } finally { console.log("finally"); }
