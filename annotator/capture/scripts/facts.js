// What decides whether a page belongs in a set.
() => ({
  height: document.documentElement.scrollHeight,
  elements: document.querySelectorAll("*").length,
  styled: document.styleSheets.length > 0 || !!document.querySelector("[style]"),
  text: (document.body?.innerText ?? "").slice(0, 2000),
});
