/*---
format: 1
description: A stream that has been destroyed emits no resume event.
host: node
since: '26'
goal: commonjs
allowed:
  - []
forbidden:
  - order: [a]
    because: This is the deviation of bun 1.5.0.
---*/
const streams = require("stream");
const source1 = streams.Readable.from([]).on("error", () => {});
source1.once("resume", () => console.log("a"));
source1.destroy("b");
source1.resume();
