// Draws the page that the address names.
"use strict";

// By address: how to draw it, and the entry of the menu that it belongs to.
const PAGES = new Map([
  ["", [leaderboardPage, ""]], ["runs", [runsPage, "runs"]], ["run", [runPage, "runs"]], ["live", [livePage, "runs"]],
  ["screens", [screensPage, "screens"]], ["screen", [screenPage, "screens"]], ["compare", [comparePage, "compare"]],
  ["method", [methodPage, "method"]], ["label", [labelPage, "label"]],
]);
const MENU = { "": "Leaderboard", runs: "Runs", screens: "Screens", compare: "Compare", method: "Method", label: "Label" };

const main = document.getElementById("main");
const shown = { path: null, turn: 0 };

async function pageAt(report) {
  try {
    const address = currentAddress();
    const [draw, section] = existing(PAGES.get(address.page), "page");
    return { ...(await draw(report, address)), address, section };
  } catch (error) {
    const content = [pageHead("Nothing to show", error.message), h("p", link("#/", "Go to the leaderboard"))];
    return { title: "Nothing to show", content, address: { path: null, query: {} } };
  }
}

async function render(report) {
  const turn = ++shown.turn;
  main.setAttribute("aria-busy", true);
  const { title, content, address, section } = await pageAt(report);
  if (turn !== shown.turn) return;
  const [focused, scrolled] = [document.activeElement.id, main.querySelector(".scroll")?.scrollLeft];
  document.title = `${title} · ${report.name} · Screenproof`;
  refill(document.getElementById("pages"), Object.entries(MENU).filter(([page]) => page !== "label" || report.served)
    .map(([page, text]) => h("a", { href: `#/${page}`, "aria-current": page === section ? "page" : null }, text)));
  refill(main, content);
  // A changed setting keeps the reader's place. A new page starts at its top.
  if (address.path === shown.path) main.querySelector(".scroll")?.scrollTo({ left: scrolled });
  else if (turn > 1) scrollTo(0, 0);
  const target = document.getElementById(address.query.at);
  if (target) target.tabIndex = -1;
  if (target || turn > 1) (target ?? document.getElementById(focused) ?? main).focus({ preventScroll: true });
  target?.scrollIntoView();
  shown.path = address.path;
  main.removeAttribute("aria-busy");
}

function pressShortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("select, #rater")) return;
  [...main.querySelectorAll("[aria-keyshortcuts]")].find((it) => it.ariaKeyShortcuts === event.key.toUpperCase())?.click();
}

function start() {
  const report = { ...indexed(received.get("overview")), served: Boolean(received.get("server")) };
  const theme = document.getElementById("theme");
  theme.ariaPressed = isDark();
  theme.addEventListener("click", () => {
    toggleTheme();
    theme.ariaPressed = isDark();
  });
  document.getElementById("skip").addEventListener("click", () => main.focus());
  addEventListener("keydown", pressShortcut);
  addEventListener("hashchange", () => render(report));
  render(report);
}

start();
