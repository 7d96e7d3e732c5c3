// A frame with no origin throws on any use of storage or cookies. These stand in for them, in memory.
(() => {
  function memoryStorage() {
    const items = new Map();
    const storage = {
      getItem: (key) => items.get(String(key)) ?? null,
      setItem: (key, value) => void items.set(String(key), String(value)),
      removeItem: (key) => void items.delete(String(key)),
      clear: () => items.clear(),
      key: (index) => [...items.keys()][index] ?? null,
    };
    return new Proxy({}, {
      get: (_, key) => (key === "length" ? items.size : (storage[key] ?? items.get(key))),
      set: (_, key, value) => items.set(key, String(value)),
      has: (_, key) => key in storage || items.has(key),
      deleteProperty: (_, key) => items.delete(key) || true,
      ownKeys: () => [...items.keys()],
      getOwnPropertyDescriptor: (_, key) => (items.has(key) ? { value: items.get(key), enumerable: true, configurable: true } : undefined),
    });
  }

  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { value: memoryStorage() });

  const cookies = new Map();
  Object.defineProperty(document, "cookie", {
    get: () => [...cookies.values()].join("; "),
    set: (text) => {
      const [pair] = String(text).split(";");
      cookies.set(pair.split("=")[0].trim(), pair.trim());
    },
  });

  // Apps test for this before they use it, and reading it would throw.
  delete Navigator.prototype.serviceWorker;
})();
