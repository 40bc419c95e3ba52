/*---
format: 1
description: Cancelling `pointerdown` takes away `mousedown` and `mouseup`, and leaves the click.
spec: https://w3c.github.io/pointerevents/#mapping-for-devices-that-support-hover
host: browser
goal: script
allowed:
  - [click]
---*/
// tickwise-html: <button id="button">Go</button>
// tickwise-click: #button
button.onpointerdown = () => false;
button.onmousedown = button.onmouseup = button.onclick = (event) => console.log(event.type);
