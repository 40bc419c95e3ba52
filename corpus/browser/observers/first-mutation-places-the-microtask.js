/*---
format: 1
description: The observer's microtask has the place of the first mutation, and brings later ones
  along.
spec: https://dom.spec.whatwg.org/#queue-a-mutation-observer-compound-microtask
host: browser
goal: script
allowed:
  - [before, 2 records, between]
forbidden:
  - order: [before, between, 2 records]
    because: The second mutation queues nothing.
---*/
const { body } = document;
new MutationObserver((records) => console.log(`${records.length} records`)).observe(body, { attributes: true });
queueMicrotask(() => console.log("before"));
body.title = "one";
queueMicrotask(() => console.log("between"));
body.title = "two";
