/*---
format: 1
description: Work that is cut into microtasks is all done before any frame, so its progress is
  never shown.
spec: https://html.spec.whatwg.org/#update-the-rendering
host: browser
goal: script
allowed:
  - [frame shows 3]
forbidden:
  - order: [frame shows 1]
    because: No frame comes during a microtask checkpoint.
  - order: [frame shows 2]
    because: No frame comes during a microtask checkpoint.
---*/
// tickwise-html: <p id="progress">0</p>
requestAnimationFrame(() => console.log(`frame shows ${progress.textContent}`));
(async () => {
  for (let chunk = 1; chunk <= 3; chunk++) {
    progress.textContent = chunk;
    await Promise.resolve();
  }
})();
