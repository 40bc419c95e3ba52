/*---
format: 1
description: A style is kept in its canonical form. An invalid or an equal value is no mutation.
spec: https://drafts.csswg.org/cssom/#dom-cssstyledeclaration-setproperty
host: browser
goal: script
allowed:
  - ['color: rgb(255, 0, 0);', '1']
---*/
const box = document.createElement("div");
new MutationObserver((records) => console.log(records.length)).observe(box, { attributes: true });
box.style.color = "#f00";
box.style.color = "rgb(255, 0, 0)";
box.style.width = 100;
console.log(box.getAttribute("style"));
