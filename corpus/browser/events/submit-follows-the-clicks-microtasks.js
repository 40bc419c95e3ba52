/*---
format: 1
description: A user's click on a form's button fires `submit` after the click's listeners and
  their microtasks.
spec: https://html.spec.whatwg.org/#concept-form-submit
host: browser
goal: script
allowed:
  - [microtask, submit]
---*/
// tickwise-html: <form id="form"><button id="send">Go</button></form>
// tickwise-click: #send
send.onclick = () => queueMicrotask(() => console.log("microtask"));
form.onsubmit = () => (console.log("submit"), false);
