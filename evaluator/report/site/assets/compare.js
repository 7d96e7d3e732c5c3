// Two systems or two runs: which scores, cases and screens differ.
"use strict";

// Smaller moves in RDA, GDA and SDA are not listed.
const LEAST_LAYOUT_CHANGE = 1;

// Systems meet run by run, on the same app and repeat.
function runPairs(report, a, b) {
  if (report.run.has(a.key)) return [[a, b]];
  const cell = (run) => `${run.app.key} ${run.repeat}`;
  const theirs = new Map(report.runs.filter((run) => run.system === b).map((run) => [cell(run), run]));
  return report.runs.filter((run) => run.system === a && theirs.has(cell(run))).map((run) => [run, theirs.get(cell(run))]);
}

// Each side's mean over the apps on which both have the score.
function sharedMeans(sides, metric) {
  const byApp = sides.map((runs) => grouped(runs.filter((run) => run.values[metric.key] != null), (run) => run.app));
  const apps = [...byApp[0].keys()].filter((app) => byApp[1].has(app));
  const mean = (values) => sum(values) / values.length;
  return apps.length ? byApp.map((runs) => mean(apps.map((app) => mean(runs.get(app).map((run) => run.values[metric.key]))))) : [null, null];
}

async function scoreChanges(report, a, b) {
  const ofSystems = report.system.has(a.key);
  const sides = [a, b].map((side) => report.runs.filter((run) => run === side || run.system === side));
  const row = async (metric) => {
    const means = sharedMeans(sides, metric);
    const pair = ofSystems && (await differencesOn(report, metric))(b.key, a.key);
    const moved = means[0] == null ? "n/a" : h("b", { class: (!ofSystems || (pair && isSignificant(pair))) && direction(metric, means[1] - means[0]) }, showChange(metric, means[1] - means[0]));
    const tested = pair ? [changeRange(metric, pair), showP(pair.p), pair.apps] : ["n/a", "n/a", "–"];
    return [metric.label, ...means.map((mean, at) => show(metric, mean, sides[at].find((run) => run.mark)?.mark)), moved, ...(ofSystems ? tested : [])];
  };
  const headings = ["Score", "#A", "#B", "#B − A", ...(ofSystems ? ["#95% interval", "#Corrected p", "#Apps"] : [])];
  return card("Scores", ofSystems ? `Paired by app, and coloured where p < ${SIGNIFICANT} after Holm's correction.` : "Two single runs allow no test of a difference.",
    table("Scores", headings, await Promise.all(report.metrics.filter((it) => it.headline).map(row))));
}

function caseChanges(pairs) {
  const both = pairs.flatMap(({ runs, sides }) => {
    const theirs = new Map(sides[1].cases.map((entry) => [entry[0], entry]));
    return sides[0].cases.filter(([id]) => theirs.has(id)).map((entry) => ({ runs, id: entry[0], ends: [entry, theirs.get(entry[0])].map(([, outcome, failure]) => ({ outcome, failure })) }));
  });
  const differing = both.filter(({ ends }) => verdictOf(ends[0]) !== verdictOf(ends[1]));
  const went = (from, to) => differing.filter(({ ends }) => ends[0].outcome === from && ends[1].outcome === to).length;
  const row = ({ runs, id, ends }) => [runs[0].app.name + repeatOf(runs[0]), id,
    ...ends.map((end, at) => link(runAddress(runs[at], caseId({ test_id: id })), outcomeChip(end.outcome, verdictOf(end))))];
  return card("Cases that changed", null,
    stats([["only B passes", went("fail", "pass")], ["only A passes", went("pass", "fail")], ["the same verdict", `${both.length - differing.length} of ${both.length}`]]),
    differing.length > 0 && inParts(differing, 25, (part) => table("Cases that changed", ["App", "Case", "A", "B"], part.map(row))));
}

function screenChanges(report, pairs) {
  const all = pairs.flatMap(({ runs, sides }) => runs[0].app.screens.map(({ name }, at) => {
    const versions = sides.map((side) => side.screens[at]);
    const moves = ["rda", "gda", "sda"].map((key) => Math.abs(versions[1].values[key] - versions[0].values[key]) || 0);
    const lost = versions.every((it) => it.found != null) && versions[0].found !== versions[1].found;
    return { runs, name, versions, size: lost ? Infinity : Math.max(...moves) };
  }));
  const differing = sortedBy(all.filter(({ size }) => size >= LEAST_LAYOUT_CHANGE), ({ size }) => Math.min(size, 101), true);
  const entry = ({ runs, name, versions }) => h("div", h("h3", `${runs[0].app.name} · ${name}`),
    h("div.phones", designTile(runs[0].app, name), runs.map((run, at) => versionTile(report, run, name, versions[at], h("b", "AB"[at])))));
  return card("Screens that changed", `${differing.length} of ${all.length} were found in one only, or moved by a point or more in RDA, GDA or SDA. The largest changes come first.`,
    inParts(differing, 6, (part) => h("div.halves", part.map(entry))));
}

async function comparePage(report, { query }) {
  const named = (key) => existing(report.system.get(key) ?? report.run.get(key), "system or run");
  const a = query.a ? named(query.a) : report.systems[0];
  const ofRuns = report.run.has(a.key);
  const rivals = (ofRuns ? report.runs.filter((run) => run.app === a.app) : report.systems).filter((it) => it !== a);
  const b = rivals.find((it) => it.key === query.b) ?? rivals[0];
  const runOptions = (runs) => runs.map((run) => [run.key, runName(run)]);
  const actions = [
    setting("A", "a", [["Systems", namedOptions(report.systems)], ["Runs", runOptions(report.runs)]], a.key),
    b && setting("B", "b", ofRuns ? runOptions(rivals) : namedOptions(rivals), b.key),
    b && h("a.button", { href: changed({ a: b.key, b: a.key }), id: "swap" }, "Swap"),
  ];
  const head = pageHead("Compare", "Two systems, or two runs of one app.", { actions });
  if (!b) return { title: "Compare", content: [head, muted("There is nothing to compare this with.")] };
  const pairs = await Promise.all(runPairs(report, a, b).map(async (runs) => {
    const versions = await load(`app-${runs[0].app.key}`);
    return { runs, sides: runs.map((run) => versions[run.key]) };
  }));
  const [first, second] = [a, b].map((side) => side.system ?? side);
  const unlike = first.conditions !== second.conditions && notice(["A and B were measured with different ground truth, judges or scorers, so their scores are not comparable."]);
  const content = pairs.length ? [unlike, await scoreChanges(report, a, b), caseChanges(pairs), screenChanges(report, pairs)] : muted("A and B have no app in common.");
  return { title: "Compare", content: [head, content] };
}
