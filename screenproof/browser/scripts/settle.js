// Runs a page forward until a person would call it ready: work done, fonts in, finite animations over,
// short timers fired and skeletons gone. Endless animations and ticking clocks hold nothing up.
(() => {
  const shared = window.__screenproof;
  const { real, clock } = shared;
  // Virtual milliseconds. Carousels turn, and toasts leave, from about these on.
  const HORIZON = { load: 2900, change: 1500, requests: 1500 };
  const PATIENT_HORIZON = 10000;
  const CLOCK_PERIOD = 900;
  const MAX_STEPS = 1000;
  // Real milliseconds.
  const EMPTY_PAGE_MS = 500;

  let mutations = 0;
  let mutationsWhenSettled = 0;
  const watched = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => mutations++).observe(document, watched);

  // Work that the browser finishes in real time.
  const pending = new Set();
  const sleep = (ms) => new Promise((wake) => real.setTimeout(wake, ms));
  const track = (promise) => {
    const done = () => pending.delete(over);
    const over = promise.then(done, done);
    pending.add(over);
    return promise;
  };
  const trackCalls = (owner, name, promiseOf = (result) => result) => {
    const original = owner?.[name];
    if (!original) return;
    owner[name] = function (...values) {
      const result = original.apply(this, values);
      track(promiseOf(result, this, values));
      return result;
    };
  };
  const eventFrom = (target, types, ms) =>
    Promise.race([sleep(ms), new Promise((wake) => types.forEach((type) => target.addEventListener(type, wake)))]);
  trackCalls(window, "fetch");
  for (const name of ["json", "text", "blob", "arrayBuffer"]) trackCalls(Response.prototype, name);
  const ANSWERED_ELSEWHERE = {
    Blob: ["text", "arrayBuffer"],
    Cache: ["match", "keys", "put"],
    CacheStorage: ["open", "keys", "has", "match", "delete"],
    CookieStore: ["get", "getAll", "set"],
    IDBFactory: ["databases"],
    Permissions: ["query"],
    ServiceWorkerContainer: ["getRegistration", "getRegistrations"],
    StorageManager: ["estimate", "persist", "persisted", "getDirectory"],
    SubtleCrypto: ["digest", "generateKey", "importKey", "deriveKey", "encrypt", "decrypt"],
  };
  for (const [owner, names] of Object.entries(ANSWERED_ELSEWHERE)) {
    for (const name of names) trackCalls(window[owner]?.prototype, name);
  }
  for (const name of ["open", "deleteDatabase"]) {
    trackCalls(IDBFactory.prototype, name, (request) => eventFrom(request, ["success", "error", "blocked"], 5000));
  }
  trackCalls(IDBDatabase.prototype, "transaction", (work) => eventFrom(work, ["complete", "abort"], 5000));
  trackCalls(HTMLImageElement.prototype, "decode");
  trackCalls(Document.prototype, "startViewTransition", (transition) => transition.ready);
  for (const name of ["back", "go"]) {
    trackCalls(History.prototype, name, () => eventFrom(window, ["popstate"], history.length > 1 ? 2000 : 0));
  }
  window.navigation?.addEventListener("navigate", (event) => {
    const { sameDocument, url } = event.destination;
    // If the document is replaced, this wait ends with it.
    if (!sameDocument && url.startsWith("http") && event.downloadRequest === null) {
      track(eventFrom(event.signal, ["abort"], 10000));
    }
  });

  // Observers and animation events are served only when the browser draws a frame.
  let wantsFrame = false;
  for (const observer of [IntersectionObserver, ResizeObserver]) {
    const observe = observer.prototype.observe;
    observer.prototype.observe = function (...values) {
      wantsFrame = true;
      return observe.apply(this, values);
    };
  }

  const finishAnimations = () => {
    for (const animation of document.getAnimations()) {
      if (animation.playState !== "running" || animation.timeline !== document.timeline) continue;
      if (animation.playbackRate && Number.isFinite(animation.effect?.getComputedTiming().endTime)) {
        animation.finish();
        wantsFrame = true;
      } else {
        animation.pause();
        animation.currentTime = 0;
      }
    }
  };

  // A background task runs only once everything else that is queued has run.
  const drainTasks = async () => {
    for (let turn = 0, seen = -1; turn < 50 && seen !== mutations; turn++) {
      seen = mutations;
      await Promise.race([real.postTask(() => {}, { priority: "background" }), sleep(250)]);
    }
  };

  const finishRealWork = async () => {
    for (let round = 0; round < 12; round++) {
      await drainTasks();
      finishAnimations();
      document.documentElement?.getBoundingClientRect();
      if (document.fonts.status === "loading") track(document.fonts.ready);
      if (wantsFrame) track(Promise.race([new Promise(real.requestAnimationFrame), sleep(2000)]));
      wantsFrame = false;
      if (!pending.size) return;
      await Promise.all(pending);
    }
  };

  const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const looksLoading = () => {
    const marked = "[aria-busy=true], [class*=skeleton i], [class*=shimmer i], [class*=spinner i], .animate-spin";
    if ([...document.querySelectorAll(marked)].some(isShown)) return true;
    const pulsing = document.getAnimations().map((animation) => animation.effect?.target);
    if (pulsing.some((box) => box?.offsetWidth * box?.offsetHeight > 1000 && !box.innerText.trim())) return true;
    return /^\W*(loading|please wait|(正在|努力)?加载|请稍[候等]).{0,20}$/im.test(document.body?.innerText ?? "");
  };
  const looksLikeSplash = () => {
    let cover = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
    const fills = (box) => box.offsetHeight >= innerHeight * 0.95 && /fixed|absolute/.test(getComputedStyle(box).position);
    while (cover && cover !== document.body && !fills(cover)) cover = cover.parentElement;
    return !cover || (cover.innerText.length < 150 && cover.querySelectorAll("a, button").length <= 1);
  };

  const isWorthAdvancing = (start, after) => {
    const timers = [...clock.timers.values()].filter((timer) => timer.due <= start + PATIENT_HORIZON);
    if (!timers.length) return false;
    if (timers.some((timer) => timer.period < CLOCK_PERIOD && timer.due <= start + HORIZON[after])) return true;
    const unanswered = after === "change" && mutations === mutationsWhenSettled && timers.some((timer) => !timer.period);
    return unanswered || looksLoading() || (after === "load" && looksLikeSplash());
  };

  // A lazy module can still be compiling after its request has ended. Importing it again waits for that.
  const imported = new Set();
  const awaitModules = (scripts) => {
    for (const script of document.scripts) imported.add(script.src);
    const fresh = scripts.filter((url) => !imported.has(url) && imported.add(url));
    if (fresh.length) track(Promise.race([Promise.allSettled(fresh.map((url) => import(url))), sleep(3000)]));
  };

  // An app that has drawn nothing yet may be waiting for something that is not tracked, such as a worker.
  const awaitFirstDrawing = async () => {
    const isEmpty = () => !document.body?.innerText.trim() && !document.querySelector("img, svg, canvas, iframe");
    for (let waited = 0; waited < EMPTY_PAGE_MS && document.scripts.length && !clock.timers.size && isEmpty(); waited += 50) {
      await sleep(50);
      await finishRealWork();
    }
  };

  let hasLoaded = false;
  shared.settle = async ({ after, scripts }) => {
    if (document.readyState !== "complete") await eventFrom(window, ["load"], 30000);
    const phase = hasLoaded ? after : "load";
    hasLoaded = true;
    awaitModules(scripts);
    const start = clock.now;
    await finishRealWork();
    if (phase === "load") await awaitFirstDrawing();
    for (let step = 0; step < MAX_STEPS && isWorthAdvancing(start, phase); step++) {
      await clock.step();
      await finishRealWork();
    }
    mutationsWhenSettled = mutations;
  };
})();
