/*---
format: 1
description: A click on a label clicks its control, which is checked before any listener hears
  of that.
spec: https://dom.spec.whatwg.org/#eventtarget-legacy-pre-activation-behavior
host: browser
goal: script
allowed:
  - [click label false, click box true, input box true, change box true]
---*/
// tickwise-html: <label id="label">Tick <input id="box" type="checkbox"></label>
for (const type of ["click", "input", "change"]) {
  document.addEventListener(type, (event) => console.log(type, event.target.id, box.checked));
}
label.click();
