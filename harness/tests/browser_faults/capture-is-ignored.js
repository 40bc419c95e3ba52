// A capturing listener runs on the event's way up, and not on its way down.
const { addEventListener: listen } = Node.prototype;
Node.prototype.addEventListener = function (type, callback, options) {
  listen.call(this, type, callback, { ...options, capture: false });
};
