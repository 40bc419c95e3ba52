/*---
format: 1
description: An observer gets all of a script's mutations in one call, from one microtask.
spec: https://dom.spec.whatwg.org/#queue-a-mutation-record
host: browser
goal: script
allowed:
  - [script, 3 records]
forbidden:
  - order: [1 records, 1 records, 1 records, script]
    because: Records wait for a microtask.
  - order: [script, 1 records, 1 records, 1 records]
    because: One microtask delivers them all.
---*/
// tickwise-html: <ul id="list"></ul>
new MutationObserver((records) => console.log(`${records.length} records`)).observe(list, { childList: true });
for (let i = 0; i < 3; i++) list.appendChild(document.createElement("li"));
console.log("script");
