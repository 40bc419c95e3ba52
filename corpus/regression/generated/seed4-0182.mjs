/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [e, t, u, 'aa [object Promise]', 'aa [object Promise]', f, y v, z undefined, l undefined,
    o, q, p 1, r 1, s 3, p 2, r 2, r 3, r 4, 'ab [object Promise]', 'ac [object Promise]', ad,
    ae 1, af undefined, 'ab [object Promise]', 'ac [object Promise]', ad, ae 1, af undefined,
    a 1, b, h, i 1, i 2, k Error, i 3, i 4, i 5, i 6, i 7, i 8, ag 1, g 1, m, n undefined, ag
      2, ag 3, ag 4, ag 5]
---*/
const i1 = setImmediate(async (v1) => {
  console.log(`a ${v1}`);
  const k1 = Date.now() + 3;
  while (Date.now() < k1) {}
  new Promise(() => console.log("b")).then(() => {
    console.log(`c ${v1}`);
    setImmediate(async () => console.log("d"));
  });
}, 1);
const p1 = Promise.try(() => console.log("e")).finally(() => {
  console.log("f");
  setImmediate(async (v2) => console.log(`g ${v2}`), 1);
});
setImmediate(() => {
  console.log("h");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("i", i));
  clearImmediate(i1);
  p1.then(() => {
    Promise.reject(new Error("j")).catch((e1) => console.log("k", e1.name || e1));
    return undefined;
  });
});
p1.then((v3) => {
  console.log(`l ${v3}`);
  setImmediate(() => {
    console.log("m");
    p1.then(() => console.log(`n ${v3}`));
  });
  (async () => {
    console.log("o");
    queueMicrotask(function step(i = 1) {
      console.log("p", i);
      if (i < 2) queueMicrotask(() => step(i + 1));
    });
    return await v3;
  })();
  (async () => {
    console.log("q");
    (async () => {
      for (let i = 1; i <= 4; i++) console.log("r", await i);
    })();
    const v4 = await 3;
    console.log(`s ${v4}`);
  })();
});
(async () => {
  console.log("t");
  return await undefined;
})();
new Promise((resolve1, reject1) => {
  console.log("u");
  throw "v";
  queueMicrotask(() => reject1("w"));
}).then((v5) => {
  console.log(`x ${v5}`);
  return v5;
}, async (e2) => {
  console.log("y", e2.name || e2);
  const v6 = await Promise.resolve();
  console.log(`z ${v6}`);
});
for (const v7 of [Promise.resolve(undefined), Promise.resolve(3)]) {
  console.log(`aa ${v7}`);
  const k2 = new MessageChannel();
  k2.port1.once("message", async (v8) => {
    console.log(`ab ${v7}`);
    const v9 = await undefined;
    console.log(`ac ${v7}`);
    (async () => {
      console.log("ad");
      await Promise.resolve();
      console.log(`ae ${v8}`);
      await 3;
      console.log(`af ${v9}`);
    })();
  });
  k2.port2.postMessage(1);
}
setImmediate(function turn(i = 1) {
  console.log("ag", i);
  if (i < 5) setImmediate(turn, i + 1);
});
