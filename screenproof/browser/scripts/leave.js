// Leaving a document so that the next finds nothing of it.
(() => {
  const shared = window.__screenproof;
  let left = false;
  let needsBrowserWipe = false;

  // What a page cannot empty at once, or reaches from another thread or frame.
  const watch = (owner, name) => {
    const original = Object.getOwnPropertyDescriptor(owner, name);
    if (!original) return;
    const noted = (act) =>
      function (...values) {
        if (left) throw new Error("The page has been left.");
        needsBrowserWipe = true;
        return act.apply(this, values);
      };
    const replace = (value) => Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    const get = noted(original.get ?? (() => original.value));
    Object.defineProperty(owner, name, { get, set: noted(original.set ?? replace), configurable: true });
  };
  const GLOBALS = ["indexedDB", "caches", "cookieStore", "webkitRequestFileSystem", "Worker", "SharedWorker"];
  for (const name of GLOBALS) watch(window, name);
  for (const name of ["storage", "storageBuckets"]) watch(Navigator.prototype, name);
  watch(Document.prototype, "cookie");
  // This one removes the listeners below.
  watch(Document.prototype, "open");
  if (window.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = async () => {};
  // A frame's storage is the page's, if they share an origin. One of another origin is a document of its own.
  if (window !== top && window.frameElement) parent.__screenproof.distrust?.();
  if (window !== top || !location.protocol.startsWith("http")) return;

  const stores = [localStorage, sessionStorage];
  const [clear, replaceState] = [Storage.prototype.clear, History.prototype.replaceState.bind(history)];
  const wipe = () => {
    stores.forEach((store) => clear.call(store));
    window.name = "";
  };
  // These come before the page's own listeners, which never hear that it is left.
  const lastWord = (event) => left && (event.stopImmediatePropagation(), wipe());
  for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, lastWord, true);
  for (const type of ["navigate", "currententrychange"]) window.navigation?.addEventListener(type, lastWord, true);
  const listen = window.addEventListener;
  window.addEventListener = (type, ...rest) => {
    needsBrowserWipe ||= type === "unload";
    return listen.call(window, type, ...rest);
  };

  shared.distrust = () => (needsBrowserWipe = true);
  // False if the browser has to do the rest.
  shared.leave = () => {
    left = true;
    wipe();
    return !needsBrowserWipe && !window.onunload && !window.length;
  };
  // By way of a neutral address: a load of the same one would keep its history state, or only move to a fragment.
  shared.replace = ({ fresh, next }) => {
    replaceState(null, "", fresh);
    location.replace(next);
  };
})();
