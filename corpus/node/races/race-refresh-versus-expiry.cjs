/*---
description: A watchdog fires once if the refresh arrives in time, and twice if it does not.
spec: https://nodejs.org/api/timers.html#timeoutrefresh
host: node
goal: commonjs
allowed:
  - [refresh, watchdog]
  - [watchdog, refresh, watchdog]
forbidden:
  - order: [watchdog, refresh]
    because: refresh revives a timer that has fired.
---*/
const dog = setTimeout(() => console.log('watchdog'), 3);
setTimeout(() => {
  setTimeout(() => { console.log('refresh'); dog.refresh(); }, 1);
}, 1);
