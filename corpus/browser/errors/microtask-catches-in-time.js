/*---
format: 1
description: A handler that a microtask adds prevents unhandledrejection.
spec: https://html.spec.whatwg.org/#notify-about-rejected-promises
host: browser
goal: script
allowed:
  - [caught]
forbidden:
  - order: [unhandled, caught]
    because: Rejections are looked at after the checkpoint.
---*/
onunhandledrejection = () => console.log("unhandled");
const promise = Promise.reject(new Error("kept"));
queueMicrotask(() => promise.catch(() => console.log("caught")));
