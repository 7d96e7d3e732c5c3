// The design screens of each app, and the tiles that stand for a screen on other pages.
"use strict";

const APPS_AT_ONCE = 4;

function designTile(app, name, caption = h("b", "Design")) {
  return h("a.tile", { href: screenAddress(app, name) }, phone(designOf(app, name), "", { cropped: true }), h("span", caption));
}

function versionTile(report, run, name, version, caption = systemLabel(run.system, repeatOf(run)), more = {}) {
  const scores = ["rda", "gda", "sda"].filter((key) => version.values[key] != null).map((key) => h("span", `${key.toUpperCase()} `, h("b", fixed(version.values[key], 0))));
  const [rank] = version.ranks.filter(([, , rivals]) => rivals > 1);
  return h("a.tile", { href: screenAddress(run.app, name, run), ...more },
    phone(version.image, "", { cropped: true, absent: whyAbsent(version) }), h("span", caption),
    h("small.scores", scores), rank && h("small", `Rank ${rank[1]} of ${rank[2]} (${rank[0]})`));
}

function screensPage(report, { query }) {
  const apps = report.apps.filter((app) => app.screens.length && (!query.app || app.key === query.app));
  const section = (app) => h("section.card",
    h("header", h("h2", app.name), muted([app.title, app.category, counted(app.screens.length, "screen")].filter(Boolean).join(" · "))),
    h("div.gallery", app.screens.map(({ name }) => designTile(app, name, name))));
  const content = [
    pageHead("Screens", "Choose a design to see every run's version of it.", { actions: setting("App", "app", [["", "All"], ...namedOptions(report.apps)], query.app) }),
    apps.length ? inParts(apps, APPS_AT_ONCE, (part) => h("div.pile", part.map(section))) : muted("No screens were evaluated."),
  ];
  return { title: "Screens", content };
}
