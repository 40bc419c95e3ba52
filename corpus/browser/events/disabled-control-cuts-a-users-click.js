/*---
format: 1
description: A user's mouse events stop below a disabled button, and pointer events pass it.
spec: https://html.spec.whatwg.org/#enabling-and-disabling-form-controls:-the-disabled-attribute
host: browser
goal: script
allowed:
  - [inner pointerdown, outer pointerdown, inner click]
---*/
// tickwise-html: <div id="outer"><button disabled><b id="inner">Go</b></button></div>
// tickwise-click: #inner
for (const target of [inner, outer]) {
  target.onpointerdown = target.onclick = (event) => console.log(target.id, event.type);
}
