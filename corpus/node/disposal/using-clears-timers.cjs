/*---
format: 1
description: A timer or an immediate that using holds is cleared when the block ends.
host: node
since: 24
goal: commonjs
allowed:
  - [later immediate]
---*/
{
  using timer = setTimeout(() => console.log("timeout"));
  using immediate = setImmediate(() => console.log("immediate"));
}
setImmediate(() => console.log("later immediate"));
