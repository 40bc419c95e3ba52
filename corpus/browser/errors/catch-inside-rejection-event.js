/*---
format: 1
description: A handler added during unhandledrejection brings no rejectionhandled.
spec: https://html.spec.whatwg.org/#notify-about-rejected-promises
host: browser
goal: script
allowed:
  - [unhandled, caught]
forbidden:
  - order: [unhandled, caught, handled]
    because: The promise is handled before it can be noted as outstanding.
---*/
onunhandledrejection = ({ promise }) => {
  console.log("unhandled");
  promise.catch(() => console.log("caught"));
};
onrejectionhandled = () => console.log("handled");
Promise.reject(new Error("noticed"));
