/*---
format: 1
description: '`click()` does nothing on a disabled control, or one in a disabled fieldset. Other
  events still arrive.'
spec: https://html.spec.whatwg.org/#dom-click
host: browser
goal: script
allowed:
  - [text, 'off']
---*/
// tickwise-html: <button id="off" disabled><b id="text">Go</b></button>
// tickwise-html: <fieldset disabled><button id="fenced">Go</button></fieldset>
document.onclick = (event) => console.log(event.target.id);
off.click();
fenced.click();
text.click();
off.dispatchEvent(new Event("click", { bubbles: true }));
