/*---
format: 1
description: A message posted before its sender closes still arrives, and one posted afterwards
  does not.
spec: https://html.spec.whatwg.org/#dom-messageport-close
host: browser
goal: script
allowed:
  - [before]
forbidden:
  - order: [before, after]
    because: Closing disentangles the ports.
---*/
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => console.log(data);
port2.postMessage("before");
port2.close();
port2.postMessage("after");
