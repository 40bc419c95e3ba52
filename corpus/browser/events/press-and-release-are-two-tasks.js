/*---
format: 1
description: A timer may run between the press and the release of a click, and not between the
  release and the click.
spec: https://w3c.github.io/uievents/#events-mouseevent-event-order
host: browser
goal: script
allowed:
  - [down, timeout, up, click]
  - [down, up, click, timeout]
forbidden:
  - order: [down, up, timeout, click]
    because: The release and the click are one task.
---*/
// tickwise-html: <button id="go">Go</button>
// tickwise-click: #go
go.onmousedown = () => {
  console.log("down");
  setTimeout(() => console.log("timeout"));
};
go.onmouseup = () => console.log("up");
go.onclick = () => console.log("click");
