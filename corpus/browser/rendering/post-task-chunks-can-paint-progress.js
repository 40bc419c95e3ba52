/*---
format: 1
description: Work that is cut with scheduler.postTask lets a frame come after any chunk.
spec: https://html.spec.whatwg.org/#update-the-rendering
host: browser
goal: script
allowed:
  - [frame shows 3]
  - [frame shows 2]
  - [frame shows 1]
forbidden:
  - order: [frame shows 0]
    because: The first chunk runs with the script.
---*/
// tickwise-html: <p id="progress">0</p>
requestAnimationFrame(() => console.log(`frame shows ${progress.textContent}`));
(async () => {
  for (let chunk = 1; chunk <= 3; chunk++) {
    progress.textContent = chunk;
    await scheduler.postTask(() => {});
  }
})();
