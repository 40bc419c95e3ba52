/*---
format: 1
description: A third argument of true makes removeEventListener remove the capturing listener
  alone. Before 26.9, Node took it for false.
spec: https://dom.spec.whatwg.org/#concept-flatten-options
host: node
goal: commonjs
allowed:
  - [plain]
---*/
const target = new EventTarget();
const capturing = () => console.log("capturing");
const plain = () => console.log("plain");
for (const listener of [capturing, plain]) {
  target.addEventListener("ping", listener, listener === capturing);
  target.removeEventListener("ping", listener, true);
}
target.dispatchEvent(new Event("ping"));
