// One run: its scores, and the evidence for each.
"use strict";

const SECTION_OF = { "Visual fidelity": "screens", Layout: "screens" };

const stats = (entries) => h("dl.stats", entries.map(([label, value, title]) => h("div", { title }, h("dt", label), h("dd", value))));

function endingNotice(axis, data) {
  const ending = data.endings[axis];
  const stale = ending?.stale && notice([`${AXIS_NAMES[axis]}: this result is from before the project, ground truth or tools changed.`]);
  return [stale, ending?.reason && h("p.ending", ending.outcome !== "pass" && outcomeChip(ending.outcome), " ", ending.reason)];
}

// Nothing, for an axis that was not evaluated.
function axisCard(axis, data, ...children) {
  return data.endings[axis] && card(AXIS_NAMES[axis], null, endingNotice(axis, data), children);
}

function scoreTiles(report, run) {
  const figure = (metric) => h("span",
    h("b", run.values[metric.key] == null && run.errors.includes(metric.axis) ? "error" : show(metric, run.values[metric.key], run.mark)),
    h("small", underGroup(metric).label));
  return h("nav.tiles", { "aria-label": "Scores" }, [...grouped(report.metrics.filter((it) => it.headline), (it) => it.group)].map(([group, metrics]) =>
    h("a.card", { href: runAddress(run, SECTION_OF[group] ?? group.toLowerCase()) }, h("span.above", group), h("span.figures", metrics.map(figure)))));
}

function screensCard(report, run, data, versions) {
  if (!versions.length) return null;
  const judges = data.judges.filter((judge) => judge.reason || judge.note).map((judge) => muted(`Judge ${judge.tag}: ${judge.reason ?? judge.note}`));
  return card("Screens", "Each opens beside its design.", endingNotice("layout", data),
    h("div.gallery", run.app.screens.map(({ name }, at) => versionTile(report, run, name, versions[at], h("b", name)))),
    data.judges.length ? judges : endingNotice("navigation_visual", data));
}

const impactChip = (impact) => chip(["critical", "serious"].includes(impact) ? "fail" : "", impact);

function accessibilityCard(run, data) {
  const found = data.screens.flatMap(({ violations }, at) => violations.map((it) => ({ ...it, screen: run.app.screens[at].name })));
  const rules = sortedBy([...grouped(found, (it) => it.rule).values()], (list) => sum(list.map((it) => it.count)), true);
  const screens = (list) => list.map((it, at) => [at > 0 && ", ", link(screenAddress(run.app, it.screen, run), it.screen)]);
  return axisCard("accessibility", data, rules.length
    ? table("Accessibility violations", ["Impact", "Rule", "#Elements", "Screens"], rules.map((list) => [impactChip(list[0].impact), list[0].help || list[0].rule, sum(list.map((it) => it.count)), screens(list)]))
    : data.endings.accessibility?.outcome === "pass" && muted("axe-core found no violation."));
}

async function runPage(report, { parts: [key], query }) {
  const run = existing(report.run.get(key), "run");
  const [data, app] = await Promise.all([load(`run-${run.key}`), load(`app-${run.app.key}`)]);
  const versions = app[run.key].screens;
  const actions = [
    report.served && h("a.button.primary", { href: addressOf(["live", run.key]) }, "Open the app"),
    h("a.button", { href: addressOf(["compare"], { a: run.key }) }, "Compare"),
  ];
  const content = [
    pageHead(run.app.name + repeatOf(run), [systemLabel(run.system), runState(run)], { above: link("#/runs", "Runs"), actions }),
    scoreTiles(report, run), buildCard(data), navigationCard(run, data, versions, query), screensCard(report, run, data, versions),
    qualityCard(report, run, data), efficiencyCard(report, run, data), accessibilityCard(run, data), versionsCard(run, data),
  ];
  return { title: runName(run), content };
}
