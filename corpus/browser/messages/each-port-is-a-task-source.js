/*---
format: 1
description: Two ports keep their own orders, and nothing orders one against the other.
spec: https://html.spec.whatwg.org/#port-message-queue
host: browser
goal: script
allowed:
  - [a1, b, a2]
  - [a1, a2, b]
  - [b, a1, a2]
forbidden:
  - order: [a2, a1, b]
    because: One port's messages keep their order.
---*/
const a = new MessageChannel();
const b = new MessageChannel();
a.port1.onmessage = b.port1.onmessage = ({ data }) => console.log(data);
a.port2.postMessage("a1");
b.port2.postMessage("b");
a.port2.postMessage("a2");
