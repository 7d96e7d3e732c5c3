// Runs before the first paint, so that a chosen theme does not flash. Storage may be closed to a page on disk.
"use strict";

function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`screenproof-${key}`, value);
    return localStorage.getItem(`screenproof-${key}`);
  } catch {
    return value ?? null;
  }
}

function isDark() {
  const chosen = document.documentElement.dataset.theme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

function toggleTheme() {
  document.documentElement.dataset.theme = remembered("theme", isDark() ? "light" : "dark");
}

document.documentElement.dataset.theme = remembered("theme") ?? "";
