/*---
format: 1
description: Two requests may finish either way round, and each body comes after its own response.
spec: https://fetch.spec.whatwg.org/#concept-body-consume-body
host: browser
goal: script
allowed:
  - [a, b, body of a]
  - [a, body of a, b]
  - [b, a, body of a]
forbidden:
  - order: [body of a, a, b]
    because: The body is read from the response.
---*/
fetch("/a")
  .then((response) => (console.log("a"), response.json()))
  .then(() => console.log("body of a"));
fetch("/b").then(() => console.log("b"));
