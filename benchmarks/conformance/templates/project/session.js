// Leaves a trace in every kind of storage on each tap, and refuses to start if it finds one.

async function tracesFound() {
  const traces = {
    local: localStorage.getItem("tapped"),
    session: sessionStorage.getItem("tapped"),
    cookie: document.cookie.includes("tapped"),
    indexedDB: (await indexedDB.databases()).length,
    cache: (await caches.keys()).length,
    worker: (await navigator.serviceWorker.getRegistrations()).length,
    // A new tab's blank page is the one entry that may come before ours.
    history: history.state?.tapped || history.length > 2,
    name: window.name,
  };
  return Object.keys(traces).filter((kind) => traces[kind]);
}

function leaveTraces(base) {
  localStorage.setItem("tapped", "1");
  sessionStorage.setItem("tapped", "1");
  document.cookie = "tapped=1; path=/; max-age=86400";
  indexedDB.open("taps").onupgradeneeded = (event) => event.target.result.createObjectStore("taps");
  caches.open("taps").then((cache) => cache.put("tap", new Response("1")));
  navigator.serviceWorker.register(`${base}sw.js`).catch(() => {});
  history.pushState({ ...history.state, tapped: true }, "");
  window.name = "tapped";
}

export async function startSession(base, start) {
  const traces = await tracesFound();
  if (traces.length) {
    document.getElementById("root").textContent = `An earlier visit was left open: ${traces.join(", ")}`;
    return;
  }
  document.addEventListener("click", () => leaveTraces(base), true);
  start();
}
