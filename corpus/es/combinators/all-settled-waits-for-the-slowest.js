/*---
description: Promise.allSettled outlasts a rejection.
spec: https://tc39.es/ecma262/#sec-performpromiseallsettled
host: es
goal: script
allowed:
  - [slow, rejected, fulfilled]
forbidden:
  - order: [rejected, fulfilled, slow]
    because: Every input has to settle.
---*/
const slow = Promise.resolve().then().then().then(() => console.log("slow"));
Promise.allSettled([Promise.reject(), slow]).then((results) => {
  for (const result of results) console.log(result.status);
});
