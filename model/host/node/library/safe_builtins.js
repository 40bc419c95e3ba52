// What Node's lib/internal/per_context/primordials.js adds to the language. These take the same jobs.
const { Promise, PromisePrototypeThen: then, PromiseResolve, PromiseAll } = primordials;

const follow = (promise) => new Promise((resolve, reject) => then(promise, resolve, reject));

exports.SafePromiseAll = (items, start = (item) => item) => {
  const followers = [];
  for (let i = 0; i < items.length; i++) followers[i] = follow(start(items[i], i));
  return follow(PromiseAll(followers));
};

exports.SafePromiseAllReturnVoid = (items, start = (item) => item) =>
  new Promise((resolve, reject) => {
    let left = items.length + 1;
    const countDown = () => --left === 0 && resolve();
    countDown();
    for (let i = 0; i < items.length; i++) then(PromiseResolve(start(items[i], i)), countDown, reject);
  });

exports.SafePromisePrototypeFinally = (promise, callback) =>
  follow(primordials.PromisePrototypeFinally(follow(promise), callback));

exports.SafeArrayIterator = function (array) {
  return array;
};
