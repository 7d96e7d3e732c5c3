// Every run, as a list to sort and narrow.
"use strict";

const namedOptions = (items) => items.map((it) => [it.key, it.name]);

function runState(run) {
  if (run.erred) return chip("error", "error");
  return !run.evaluated && chip("", "not evaluated");
}

function runsPage(report, { query }) {
  const columns = report.metrics.filter((metric) => metric.headline);
  const metric = report.metric.get(query.sort);
  const order = sortOrder(metric, query);
  const states = { errors: (run) => run.erred, failures: (run) => run.values.build === 0 || Object.keys(run.failures).length > 0 };
  const matching = report.runs.filter((run) =>
    ["system", "app"].every((key) => !query[key] || run[key].key === query[key]) && (!Object.hasOwn(states, query.with) || states[query.with](run)));
  const runs = sortedBy(matching, (run) => (metric ? run.values[metric.key] : runName(run)), order.descending);
  const row = (run) => h("tr",
    h("th", { scope: "row" }, link(runAddress(run), h("b", run.app.name + repeatOf(run)), " ", h("small", run.system.name)), runState(run)),
    columns.map((it) => h("td", run.values[it.key] == null && run.errors.includes(it.axis) ? h("span.worse", "error") : show(it, run.values[it.key], run.mark))));
  const actions = [
    setting("System", "system", [["", "All"], ...namedOptions(report.systems)], query.system),
    setting("App", "app", [["", "All"], ...namedOptions(report.apps)], query.app),
    setting("Showing", "with", [["", "All"], ["failures", "With failures"], ["errors", "With errors"]], query.with),
  ];
  const list = (part) => scroller("Runs", h("table.board.list",
    h("thead", h("tr", sortHeading("name", order, { class: "name" }, "Run"), columns.map((it) => metricHeading(it, order)))),
    h("tbody", part.map(row))));
  const content = [
    pageHead("Runs", `${runs.length} of ${counted(report.runs.length, "run")}`, { actions }),
    runs.length ? h("div.card.flush", inParts(runs, 100, list)) : muted("No run matches."),
  ];
  return { title: "Runs", content };
}
