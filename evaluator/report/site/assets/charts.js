// The leaderboard's charts. They are laid out in shares of their width, so their text keeps its size on a phone.
"use strict";

const MOST_ROOMY_APPS = 8;

const meanOf = (standing, metric) => standing.scores[metric.key].mean;

function legend(entries) {
  return h("ul.legend", entries.map(([kind, text]) => h("li", h("i.dot", { class: kind }), text)));
}

// The end of a scale that holds `most`, in four round steps.
function roundScale(most) {
  const unit = 10 ** Math.floor(Math.log10((most || 1) / 4));
  return 4 * unit * [1, 1.5, 2, 2.5, 5, 10].find((step) => 4 * unit * step >= most);
}

function scaleFor(metric, standings) {
  return metric.top ?? roundScale(Math.max(...standings.map(({ scores }) => scores[metric.key].high ?? scores[metric.key].mean ?? 0)));
}

function plotArea(xTicks, yTicks, ...children) {
  const place = (ticks, side) => ticks.map(([share, text]) => h(`span.tick.${side}`, { style: { [side]: percentOf(share, 1) } }, text));
  return h("div.plot", place(xTicks, "left"), place(yTicks, "bottom"), children);
}

const quarters = (top, text) => [0, 0.25, 0.5, 0.75, 1].map((share) => [share, text(share * top).replace(/\.0+(?=\D*$)/, "")]);

function paretoLine(points, metric) {
  const front = [];
  for (const point of points.toSorted((one, other) => one.x - other.x)) {
    if (!front.length || direction(metric, point.y - front.at(-1).y) === "better") front.push(point);
  }
  const steps = front.map(({ x, y }, at) => (at ? `H${x}V${1 - y}` : `M${x} ${1 - y}`));
  return front.length > 0 && svg("path.front", { d: `${steps.join("")}H1` });
}

function costChart(report, cohorts, metric) {
  const standings = cohorts.flatMap((cohort) => cohort.standings);
  const has = (it, each) => meanOf(it, each) != null;
  const cost = ["cost", "tokens"].map((key) => report.metric.get(key)).find((each) => each && standings.some((it) => has(it, each)));
  if (!cost || !metric.better || metric.axis === "efficiency") return null;
  const [wide, tall] = [scaleFor(cost, standings), scaleFor(metric, standings)];
  const groups = cohorts.map((cohort) => cohort.standings.filter((it) => has(it, cost) && has(it, metric))
    .map((it) => ({ it, system: report.system.get(it.system), x: meanOf(it, cost) / wide, y: meanOf(it, metric) / tall })));
  const points = groups.flat();
  const whisker = ({ it, system, x }) => {
    const { low, high } = it.scores[metric.key];
    return low != null && svg("path.whisker", { class: system.series, d: `M${x} ${1 - low / tall}V${1 - high / tall}` });
  };
  const dot = ({ it, system, x, y }) => {
    const title = `${system.name}: ${show(metric, meanOf(it, metric))} at ${show(cost, meanOf(it, cost), it.mark)}`;
    return h("i.point", { class: system.series, title, role: "img", "aria-label": title, style: { left: percentOf(x, 1), bottom: percentOf(y, 1) } });
  };
  const madeUp = points.some(({ it }) => it.mark.includes("*")) ? " These costs are illustrative." : "";
  return card(`${metric.label} against ${cost.label.toLowerCase()}`, `For one app. The dashed line is the Pareto front.${madeUp}`,
    plotArea(quarters(wide, (value) => show(cost, value)), quarters(tall, (value) => show(metric, value)),
      svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true },
        groups.map((group) => paretoLine(group, metric)), points.map(whisker)),
      points.map(dot)),
    legend(points.map(({ system }) => [system.series, system.name])));
}

function failureChart(report, standings, runs) {
  const bySystem = grouped(runs, (run) => run.system.key);
  const rows = standings.map(({ system }) => {
    const own = bySystem.get(system);
    const counts = report.failures.map((kind) => sum(own.map((run) => run.failures[kind] ?? 0)));
    return { system: report.system.get(system), counts, cases: sum(own.map((run) => run.cases)) };
  }).filter((row) => row.cases);
  if (!rows.length) return null;
  const segment = (row) => (count, at) => {
    const title = `${words(report.failures[at])}: ${count}`;
    return count > 0 && h("i", { class: `kind-${at}`, title, role: "img", "aria-label": title, style: { width: percentOf(count, row.cases) } });
  };
  const totals = report.failures.map((kind, at) => [`kind-${at}`, kind, sum(rows.map((row) => row.counts[at]))]);
  return card("Why cases fail", "Failed navigation cases, as a share of each system's cases.",
    h("div.bars", rows.map((row) => [systemLabel(row.system), h("span.stack", row.counts.map(segment(row))),
      h("span.figure", h("b", sum(row.counts)), h("span.muted", ` / ${row.cases}`))])),
    legend(totals.filter(([, , count]) => count).map(([look, kind, count]) => [look, `${words(kind)} (${count})`])));
}

function heatMap(report, standings, apps, runs, metric) {
  const cells = grouped(runs, (run) => run.system.key + run.app.key);
  const scores = runs.map((run) => run.values[metric.key]).filter((value) => value != null);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const many = apps.length > MOST_ROOMY_APPS;
  const brief = (mean, text) => (many && mean != null && metric.top ? fixed((100 * mean) / metric.top, 0) : text);
  const cell = (system, app) => {
    const own = cells.get(system + app.key);
    if (!own) return h("td.muted", "–");
    const values = own.map((run) => run.values[metric.key]).filter((value) => value != null);
    const mean = values.length ? sum(values) / values.length : null;
    const href = own.length > 1 ? addressOf(["runs"], { system, app: app.key }) : runAddress(own[0]);
    const text = mean == null && own.some((run) => run.errors.includes(metric.axis)) ? "error" : show(metric, mean, own[0].mark);
    return h("td", h("a", { href, title: `${app.name}: ${text}`, style: { "--heat": percentOf(mean == null ? 0 : mean - least, most - least) } }, brief(mean, text)));
  };
  const unit = many && metric.top ? "Out of 100, shaded" : "Shaded";
  return card(`${metric.label} by app`, `${unit} from lowest to highest. It follows the leaderboard's sorting.`,
    scroller("Scores by app", h("table.heat", { class: many && "many" },
      h("thead", h("tr", h("td"), apps.map((app) => h("th", { scope: "col" }, h("span", app.name))))),
      h("tbody", standings.map(({ system }) =>
        h("tr", h("th", { scope: "row" }, systemLabel(report.system.get(system))), apps.map((app) => cell(system, app))))))));
}
