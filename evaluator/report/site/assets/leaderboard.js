// The first page.
"use strict";

const FILTERS = ["category", "complexity", "app"];
const SHOWCASE_TILES = 8;

async function leaderboardPage(report, { query }) {
  const chosen = report.views.find((view) => FILTERS.every((key) => view[key] === (query[key] ?? "")));
  const view = await load(existing(chosen, "set of apps").file);
  const columns = report.metrics.filter((metric) => (query.axis ? metric.group === query.axis : metric.headline));
  const asked = report.metric.get(query.sort);
  const metric = asked ?? columns.find((it) => it.key === "navigation") ?? columns.find((it) => it.key === "rda") ?? columns[0];
  const order = sortOrder(query.sort === "name" ? null : metric, query);
  const valueOf = (it) => (order.key === "name" ? report.system.get(it.system).name : meanOf(it, metric));
  const cohorts = view.cohorts.map((it) => ({ ...it, standings: sortedBy(it.standings, valueOf, order.descending) }));
  const standings = cohorts.flatMap((cohort) => cohort.standings);
  const apps = view.apps.map((key) => report.app.get(key));
  const runs = report.runs.filter((run) => apps.includes(run.app));
  const totals = [
    counted(standings.length, "system"), counted(apps.length, "app"), counted(sum(apps.map((app) => app.screens.length)), "screen"),
    counted(runs.length, "run"), counted(sum(runs.map((run) => run.cases)), "navigation case"),
  ];
  const groups = [...new Set(report.metrics.map((it) => it.group))];
  const content = [
    pageHead(report.name, totals.join(" · "), { above: "Leaderboard", actions: filterMenus(report, chosen) }),
    notice(report.warnings),
    h("section.card.flush", { "aria-label": "Leaderboard" },
      tabs("Axes", ["", ...groups].map((axis) => [axis || "Overview", changed({ axis, sort: "", reverse: "" }), axis === (query.axis ?? "")])),
      scroller("Scores", boardTable(report, cohorts, columns, order, query)),
      h("div.notes",
        muted("Means over apps, with 95% intervals. The axes are never blended, and # is the place on the sorted one. ", link("#/method", "Method")),
        query.axis && facts(columns.map((it) => [it.label, it.about])), report.notes.map((note) => muted(note)))),
    await showcase(report, apps, standings),
    metric && h("div.charts", { class: Math.max(apps.length, standings.length) > 4 && "wide" },
      costChart(report, cohorts, metric), failureChart(report, standings, runs),
      h("div.may-widen", heatMap(report, standings, apps, runs, metric)),
      h("div.may-widen", await differenceMatrix(report, standings, metric))),
    metric && effectsCard(report, metric),
  ];
  return { title: "Leaderboard", content };
}

// Only settings that leave some app are offered. Choosing one app clears the other two.
function filterMenus(report, view) {
  const oneApp = report.app.has(view.app);
  const base = oneApp ? { category: "", complexity: "", app: "" } : view;
  const offered = (key) => report.views.filter((it) => it[key] && FILTERS.every((other) => other === key || it[other] === base[other])).map((it) => it[key]);
  const menu = (label, key, values) => setting(label, key, [["", "All"], ...values.map((it) => [it, it])], view[key],
    (value) => change({ app: base.app, [key]: value }));
  const fileOf = (app) => report.views.find((it) => it.app === app && it.category === base.category && it.complexity === base.complexity)?.file;
  const shared = fileOf("shared") && (view.app === "shared" || fileOf("shared") !== fileOf("")) ? [["shared", "Those that every system has"]] : [];
  return [
    setting("App", "app", [["", "All"], ...shared, ...report.apps.map((app) => [app.key, app.name])], view.app,
      (app) => change(report.app.has(app) ? { app, category: "", complexity: "" } : { app })),
    menu("Category", "category", offered("category").sort()),
    menu("Complexity", "complexity", report.complexities.filter((it) => offered("complexity").includes(it))),
  ];
}

function boardTable(report, cohorts, columns, order, query) {
  const groups = [...grouped(columns, (metric) => metric.group)];
  const starts = (metric) => (groups.some(([, members]) => members[0] === metric) ? "start" : "");
  const scales = new Map(columns.map((metric) => [metric, scaleFor(metric, cohorts.flatMap((it) => it.standings))]));
  const sorted = report.metric.get(order.key);
  const row = (standings) => (it) => {
    const system = report.system.get(it.system);
    const cell = (metric) => h("td", { class: `${starts(metric)} ${metric === sorted ? "sorted" : ""}` },
      scoreCell(it, metric, scales.get(metric), isBest(it, standings, metric), Boolean(query.axis)));
    return h("tr", { class: system.series },
      h("td.place", placeOf(it, standings, sorted)),
      h("th", { scope: "row" }, link(addressOf(["runs"], { system: system.key, app: report.app.has(query.app) && query.app }), systemLabel(system)),
        h("small.counts", `${counted(it.apps, "app")} · ${counted(it.runs, "run")} · `, h("span", { class: it.errors && "worse" }, counted(it.errors, "error"))),
        it.incomplete && chip("error", "incomplete")),
      columns.map(cell));
  };
  return h("table.board", { class: query.axis && "detailed" },
    h("thead",
      h("tr.groups", h("td", { colspan: 2 }), groups.map(([name, members]) => h("th.start", { scope: "colgroup", colspan: members.length }, name))),
      h("tr", h("th.place", { scope: "col" }, "#"), sortHeading("name", order, { class: "name" }, "Model and harness"),
        columns.map((metric) => metricHeading(underGroup(metric), order, { class: starts(metric) })))),
    cohorts.map(({ basis, standings }) => h("tbody",
      basis && h("tr.basis", h("td", { colspan: columns.length + 2 }, h("span", h("b", "Ranked apart. "), `Measured on ${basis}`))),
      standings.map(row(standings)))));
}

function placeOf(standing, standings, metric) {
  if (!metric?.better || meanOf(standing, metric) == null) return "–";
  const beats = (other) => meanOf(other, metric) != null && direction(metric, meanOf(other, metric) - meanOf(standing, metric)) === "better";
  return 1 + standings.filter(beats).length;
}

function isBest(standing, standings, metric) {
  return placeOf(standing, standings, metric) === 1 && standings.some((other) => placeOf(other, standings, metric) > 1);
}

function scoreCell(standing, metric, top, best, detailed) {
  const score = standing.scores[metric.key];
  const gaps = [score.errors && counted(score.errors, "error"), score.missing && `${score.missing} not run`].filter(Boolean);
  if (score.mean == null) return [h("span.muted", "n/a"), gaps.map((gap) => h("small.worse", gap))];
  const basis = [
    `${counted(score.apps, "app")}, ${counted(score.runs, "run")}${score.not_applicable ? `, ${score.not_applicable} n/a` : ""}`,
    score.pooled != null && `pooled ${show(metric, score.pooled)} of ${score.pooled_count}`,
    score.repeat_sd != null && `repeats ± ${show(metric, score.repeat_sd)}`,
  ].filter(Boolean);
  return [
    h("span.score", { class: best && "best", title: basis.join("; ") }, show(metric, score.mean, standing.mark)),
    meter(score, top),
    score.low != null ? h("small", showRange(metric, score.low, score.high)) : detailed && h("small", "interval n/a"),
    detailed ? basis.map((line) => h("small", line)) : score.apps < standing.apps && h("small", counted(score.apps, "app")),
    gaps.map((gap) => h("small.worse", gap)),
  ];
}

// One row of pictures: as many apps as fit, each beside the first systems' versions of it.
async function showcase(report, apps, standings) {
  const first = standings.slice(0, SHOWCASE_TILES - 1);
  const fitting = apps.filter((app) => app.screens.length).slice(0, Math.floor(SHOWCASE_TILES / (first.length + 1)));
  const tiles = async (app) => {
    const [{ name }, versions] = [app.screens[0], await load(`app-${app.key}`)];
    const runs = first.map(({ system }) => report.runs.find((run) => run.app === app && run.system.key === system)).filter(Boolean);
    return [designTile(app, name, h("span.system", h("span", h("b", app.name), " ", h("small", "design")))),
      runs.map((run) => versionTile(report, run, name, versions[run.key].screens[0]))];
  };
  return fitting.length > 0 && card("Side by side", ["An app's first screen, and each system's version of it. ", link("#/screens", "See every screen")],
    scroller("First screens", h("div.strip", await Promise.all(fitting.map(tiles)))));
}
