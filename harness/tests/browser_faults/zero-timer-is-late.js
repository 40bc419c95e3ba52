// A timer of 0 ms waits for 2, so a newer one of 1 ms overtakes it.
const setTimer = setTimeout;
window.setTimeout = (callback, delay, ...rest) => setTimer(callback, delay >= 1 ? delay : 2, ...rest);
