// The list of apps, with how far each review has come.
import { h, redraw } from "./dom.js";

export function appsView(apps) {
  const card = (app) =>
    h(
      "a.card.app",
      { href: `#${encodeURIComponent(app.name)}` },
      h("div.row", {}, h("b.grow", {}, app.name), h(`span.badge.${app.status}`, {}, app.status.replace("_", " "))),
      h("small", {}, app.error ?? `${app.pages} pages${app.deleted ? `, ${app.deleted} set aside` : ""} · ${app.marked} of ${app.total} marked`),
      !app.error && h("progress", { max: app.total || 1, value: app.marked, "aria-label": "Marked" }),
    );
  const grid = h("div.apps", {}, apps.map(card));
  const filter = ({ target }) => redraw(grid, apps.filter((app) => app.name.toLowerCase().includes(target.value.toLowerCase())).map(card));
  return h("section.sheet.scroll", {}, h("input.search", { type: "search", placeholder: "Search apps", "aria-label": "Search apps", oninput: filter }), grid);
}
