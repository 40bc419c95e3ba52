// Evaluated before an article's code, in a page that has no origin and whose policy lets it load
// nothing. It reports each denial, which the code could otherwise catch and hide.
(() => {
  const { error } = console;
  const report = () => error('tickwise: denied');

  addEventListener('securitypolicyviolation', report, true);
  // An element that names a file is refused before the policy is asked.
  addEventListener('error', ({ target }) => target !== window && report(), true);

  // The policy covers neither new windows nor WebRTC, and its own report may come after the end.
  const doors = [
    'fetch', 'open', 'XMLHttpRequest', 'WebSocket', 'WebTransport', 'EventSource',
    'RTCPeerConnection', 'Worker', 'SharedWorker',
  ];
  for (const name of doors) {
    window[name] = function () {
      report();
      throw new TypeError(`${name} is denied`);
    };
  }
})();
