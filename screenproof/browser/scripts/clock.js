// Virtual time and seeded randomness. Time moves only when `settle` moves it, so a page shows the same thing
// on every visit however busy the machine is, and nobody waits for its timers.
(() => {
  const EPOCH = Date.UTC(2026, 0, 15, 9, 41);
  const FRAME_MS = 40;
  const RealDate = Date;
  const real = {
    setTimeout: setTimeout.bind(window),
    requestAnimationFrame: requestAnimationFrame.bind(window),
    stringify: JSON.stringify,
    postTask: scheduler.postTask.bind(scheduler),
  };
  const clock = { now: 0, timers: new Map() };
  Object.defineProperty(window, "__screenproof", { value: { real, clock } });

  // Each look at the clock moves it a little, so that a loop which waits for it ends.
  let drift = 0;
  const elapsed = () => clock.now + (drift += 0.001);
  const wallTime = () => Math.floor(EPOCH + elapsed());
  performance.now = elapsed;
  RealDate.now = wallTime;
  window.Date = new Proxy(RealDate, {
    construct: (target, values, subclass) => Reflect.construct(target, values.length ? values : [wallTime()], subclass),
    apply: () => new RealDate(wallTime()).toString(),
  });

  let seed = 0x5eed;
  Math.random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.forEach((_, index) => (bytes[index] = Math.random() * 256));
    return array;
  };
  crypto.randomUUID = () =>
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => Math.floor(Math.random() * 16).toString(16));

  // Only the top document is settled, so a frame keeps real timers.
  if (window !== top) return;

  let lastId = 0;
  const schedule = (run, delay, repeats) => {
    const wait = Math.max(Number(delay) || 0, 4);
    clock.timers.set(++lastId, { id: lastId, run, due: clock.now + wait, period: repeats ? wait : 0 });
    return lastId;
  };
  const runner = (callback, values) => () => (typeof callback === "function" ? callback(...values) : (0, eval)(callback));
  window.setTimeout = (callback, delay, ...values) => schedule(runner(callback, values), delay, false);
  window.setInterval = (callback, delay, ...values) => schedule(runner(callback, values), delay, true);
  window.requestAnimationFrame = (callback) => schedule(() => callback(elapsed()), FRAME_MS, false);
  window.requestIdleCallback = (callback) => schedule(() => callback({ didTimeout: false, timeRemaining: () => 50 }));
  const cancel = (id) => void clock.timers.delete(Number(id));
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = window.cancelIdleCallback = cancel;

  // Moves to the next moment at which timers are due, and runs them.
  clock.step = async () => {
    let next = Infinity;
    for (const timer of clock.timers.values()) next = Math.min(next, timer.due);
    clock.now = next;
    for (const timer of [...clock.timers.values()]) {
      if (timer.due > next || !clock.timers.has(timer.id)) continue;
      if (timer.period) timer.due += timer.period;
      else clock.timers.delete(timer.id);
      try {
        timer.run();
      } catch (error) {
        reportError(error);
      }
      await null;
    }
  };
})();
