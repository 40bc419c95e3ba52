/*---
format: 1
description: A node that leaves an observed subtree is still observed until the next delivery.
spec: https://dom.spec.whatwg.org/#transient-registered-observer
host: browser
goal: script
allowed:
  - [childList attributes]
forbidden:
  - order: [childList]
    because: The removed node keeps a transient observer.
  - order: [childList attributes, attributes]
    because: That observer ends with the delivery.
---*/
// tickwise-html: <div id="outer"><p id="inner"></p></div>
const leaving = inner;
new MutationObserver((records) => console.log(...records.map((record) => record.type))).observe(outer, {
  childList: true,
  attributes: true,
  subtree: true,
});
leaving.remove();
leaving.title = "seen";
setTimeout(() => (leaving.title = "not seen"));
