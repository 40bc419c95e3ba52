/*---
format: 1
description: Text is decoded across chunks, and can be piped to standard output.
host: node
since: '26'
goal: commonjs
allowed:
  - [É, end]
---*/
const { Readable, Transform } = require("stream");
const bytes = Buffer.from("é\n");
const upper = new Transform({ decodeStrings: false, transform: (text, _, done) => done(null, text.toUpperCase()) });
Readable.from([bytes.subarray(0, 1), bytes.subarray(1)], { objectMode: false }).setEncoding("utf8").pipe(upper).pipe(process.stdout);
upper.on("end", () => console.log("end"));
