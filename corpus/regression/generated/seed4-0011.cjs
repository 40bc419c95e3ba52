/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [t, g, l, h, m, n, o, a, r, z 1, j, i 1, b, p 1, u 3, z 2, k, i 2, c, q undefined, z 3, i
      3, u 2, z 4, i 4, z 5, i 5, u 2, i 6, i 7, v, i 8, f, d, e 1, e 2, e 3, e 4, w, x 3, x 1,
    y]
  - [t, g, l, h, m, n, o, a, r, z 1, j, i 1, b, p 1, u 3, z 2, k, i 2, c, q undefined, z 3, i
      3, u 2, z 4, i 4, z 5, i 5, u 2, i 6, i 7, v, i 8, f, w, x 3, x 1, y, d, e 1, e 2, e 3,
    e 4]
  - [t, g, l, h, m, n, o, a, r, z 1, j, i 1, b, p 1, u 3, z 2, k, i 2, c, q undefined, z 3, i
      3, u 2, z 4, i 4, z 5, i 5, u 2, i 6, i 7, v, i 8, f, w, x 3, x 1, y]
---*/
let n1 = 0, n2 = 0;
queueMicrotask(() => {
  console.log("a");
  queueMicrotask(() => {
    console.log("b");
    queueMicrotask(() => {
      console.log("c");
      const c1 = new MessageChannel();
      setTimeout(() => c1.port1.close(), 3);
      c1.port1.addEventListener("message", () => {
        if (n1++ >= 3) return;
        console.log("d");
        for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("e", i));
      });
      c1.port2.postMessage(2);
      process.nextTick(() => console.log("f"));
    });
  });
});
process.nextTick(() => {
  console.log("g");
  process.nextTick(() => {
    console.log("h");
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("i", i));
  });
});
process.nextTick(() => {
  queueMicrotask(() => {
    console.log("j");
    queueMicrotask(() => console.log("k"));
  });
});
process.nextTick(() => {
  console.log("l");
  process.nextTick(() => {
    console.log("m");
    const t1 = setTimeout(() => {
      if (n2++ < 2) t1.refresh();
    }, 2);
  });
  process.nextTick(async () => console.log("n"));
  process.nextTick(() => console.log("o"));
});
queueMicrotask(() => {
  (async () => {
    const v1 = await 1;
    console.log(`p ${v1}`);
  })().then(function (v2) {
    console.log(`q ${v2}`);
  });
});
queueMicrotask(() => {
  console.log("r");
  const t2 = setTimeout(() => console.log("s"), 2);
  clearTimeout(t2);
});
(async () => {
  console.log("t");
  for await (const v3 of [3, 2, 2]) {
    console.log(`u ${v3}`);
  }
  console.log("v");
})().then(() => {
  setTimeout(async () => {
    console.log("w");
    for await (const v4 of [3, 1]) {
      console.log(`x ${v4}`);
    }
    console.log("y");
  }, 1);
});
queueMicrotask(function step(i = 1) {
  console.log("z", i);
  if (i < 5) queueMicrotask(() => step(i + 1));
});
