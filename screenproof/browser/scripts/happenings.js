// Notes what a page does that its DOM does not show, and keeps it from blocking or opening windows.
(() => {
  const shared = window.__screenproof;
  const happenings = (shared.happenings = { errors: [], dialogs: [], windows: [], navigations: [] });
  const note = (list, text) => void (list.length < 20 && list.push(String(text).slice(0, 300)));

  addEventListener("error", (event) => event.message && note(happenings.errors, event.message));
  addEventListener("unhandledrejection", (event) => note(happenings.errors, event.reason));
  // Routers and error boundaries catch a failed render, and only log it.
  console.error = (...values) => values.forEach((value) => value instanceof Error && note(happenings.errors, value));

  window.navigation?.addEventListener("navigate", ({ destination }) => note(happenings.navigations, destination.url));

  window.alert = (text = "") => note(happenings.dialogs, text);
  window.confirm = (text = "") => (alert(text), true);
  window.prompt = (text, suggested = "") => (alert(text), suggested);
  window.print = () => {};

  const staysHere = (target) => ["_self", "_top", "_parent"].includes(target);
  window.open = (url = "", target) => {
    if (staysHere(target)) location.assign(url);
    else note(happenings.windows, url);
    return null;
  };
  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href][target]");
    const target = link?.getAttribute("target");
    if (!target || event.defaultPrevented || staysHere(target) || window.frames[target]) return;
    event.preventDefault();
    note(happenings.windows, link.getAttribute("href"));
  });

  shared.presses = [];
  addEventListener("pointerdown", (event) => event.isTrusted && shared.presses.push([event.clientX, event.clientY]), true);

  const TAP_EVENTS = new Set(["click", "mousedown", "mouseup", "pointerdown", "pointerup"]);
  const listen = EventTarget.prototype.addEventListener;
  shared.listening = new WeakSet();
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (TAP_EVENTS.has(type) && this instanceof Element) shared.listening.add(this);
    return listen.call(this ?? window, type, ...rest);
  };
})();
