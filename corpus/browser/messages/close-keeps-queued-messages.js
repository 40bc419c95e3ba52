/*---
format: 1
description: Closing a port leaves the messages that are already in its queue.
spec: https://html.spec.whatwg.org/#dom-messageport-close
host: browser
goal: script
allowed:
  - ['1', '2']
forbidden:
  - order: ['1']
    because: Closing only disentangles the ports.
---*/
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log(data);
  port1.close();
};
port2.postMessage(1);
port2.postMessage(2);
