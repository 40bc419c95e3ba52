/*---
format: 1
description: Intersection observers are called in the order of their creation.
spec: https://w3c.github.io/IntersectionObserver/#notify-intersection-observers-algo
host: browser
goal: script
allowed:
  - [a, b, c]
forbidden:
  - order: [c, b, a]
    because: The order of the calls of observe does not matter.
---*/
const observers = ["a", "b", "c"].map((name) => new IntersectionObserver(() => console.log(name)));
for (const observer of observers.reverse()) observer.observe(document.body);
