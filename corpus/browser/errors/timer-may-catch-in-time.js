/*---
format: 1
description: Unlike in Node, a zero timer may still catch in time. If it is late, rejectionhandled
  follows.
spec: https://html.spec.whatwg.org/#notify-about-rejected-promises
host: browser
goal: script
allowed:
  - [caught]
  - [unhandled, caught, handled]
forbidden:
  - order: [unhandled, caught]
    because: A reported promise that gets a handler is announced.
  - order: [unhandled, handled, caught]
    because: That announcement is a task.
---*/
onunhandledrejection = () => console.log("unhandled");
onrejectionhandled = () => console.log("handled");
const promise = Promise.reject(new Error("late"));
setTimeout(() => promise.catch(() => console.log("caught")));
