/*---
format: 1
description: A write after the end calls back with its error, and then emits it, both in ticks.
host: node
since: '26'
goal: commonjs
allowed:
  - ['The "chunk" argument must be of type string or an instance of Buffer, TypedArray, or DataView.
      Received type number (1)', 'callback Error [ERR_STREAM_WRITE_AFTER_END]: write after end',
    error ERR_STREAM_WRITE_AFTER_END write after end, job]
---*/
const sink = new (require("stream").PassThrough)();
sink.on("error", (error) => console.log("error", error.code, error.message));
sink.end();
sink.write("x", (error) => console.log("callback", String(error)));
queueMicrotask(() => console.log("job"));
try { sink.write(1); } catch (error) { console.log(error.message); }
