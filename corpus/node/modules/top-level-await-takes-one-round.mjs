/*---
description: A top-level await costs one job, like any other.
spec: https://nodejs.org/api/esm.html#top-level-await
host: node
goal: module
allowed:
  - [job-1, resumed, job-2]
forbidden:
  - order: [job-1, job-2, resumed]
    because: The module is resumed directly, not through the loader.
---*/
Promise.resolve().then(() => console.log("job-1")).then(() => console.log("job-2"));
await null;
console.log("resumed");
