/*---
format: 1
description: Records that takeRecords has taken are not delivered.
spec: https://dom.spec.whatwg.org/#dom-mutationobserver-takerecords
host: browser
goal: script
allowed:
  - [took 1, delivered class]
forbidden:
  - order: [took 1, delivered id class]
    because: The first record has left the queue.
---*/
const observer = new MutationObserver((records) =>
  console.log("delivered", ...records.map((record) => record.attributeName)),
);
observer.observe(document.body, { attributes: true });
document.body.id = "page";
console.log("took", observer.takeRecords().length);
document.body.classList.add("ready");
