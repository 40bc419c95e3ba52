/*---
format: 1
description: A request has a signal of its own, so it is rejected after the listeners of the one
  that it was given.
spec: https://fetch.spec.whatwg.org/#dom-request
host: browser
goal: script
allowed:
  - [listener's microtask, rejected]
---*/
const controller = new AbortController();
fetch("/", { signal: controller.signal }).catch(() => console.log("rejected"));
controller.signal.onabort = () => queueMicrotask(() => console.log("listener's microtask"));
controller.abort();
