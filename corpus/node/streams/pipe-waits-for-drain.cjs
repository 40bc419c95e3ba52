/*---
format: 1
description: A pipe stops reading while its writable is full.
host: node
since: '26'
goal: commonjs
allowed:
  - [read, read, write 1, drain, read, write 2, end, finish, close]
---*/
const { Readable, Writable } = require("stream");
let next = 0;
const source = new Readable({ objectMode: true, highWaterMark: 1, read() { console.log("read"); this.push(next++ < 2 ? next : null); } });
const sink = new Writable({ objectMode: true, highWaterMark: 1, write(item, _, done) { console.log("write", item); setImmediate(done); } });
for (const event of ["drain", "finish", "close"]) sink.on(event, () => console.log(event));
source.on("end", () => console.log("end")).pipe(sink);
