/*---
format: 1
description: A package's conditions give import and require() each its own file.
host: node
since: '22.18'
goal: module
allowed:
  - [one, imported required part main, ERR_PACKAGE_PATH_NOT_EXPORTED]
---*/
import { createRequire } from "node:module";
import kind from "dual";
import part from "dual/parts/one";
const require = createRequire(import.meta.url);
console.log(kind, require("dual"), part, require("legacy"));
await import("dual/secret.js").catch((error) => console.log(error.code));
// tickwise-file: node_modules/dual/package.json
{ "type": "module", "imports": { "#one": "./one.js" },
  "exports": { ".": { "import": "./new.js", "require": "./old.cjs" }, "./parts/*": "./*.js" } }
// tickwise-file: node_modules/dual/new.js
import "#one";
export default "imported";
// tickwise-file: node_modules/dual/old.cjs
module.exports = "required";
// tickwise-file: node_modules/dual/one.js
console.log("one");
export default "part";
// tickwise-file: node_modules/legacy/package.json
{ "main": "lib" }
// tickwise-file: node_modules/legacy/lib/index.js
module.exports = "main";
