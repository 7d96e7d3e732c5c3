// Paired differences between systems, and what the model and the harness each contribute.
"use strict";

const SIGNIFICANT = 0.05;
const MOST_IN_A_MATRIX = 12;

// A function from two systems' keys to the first's score less the second's, if they were compared.
async function differencesOn(report, metric) {
  const rows = metric.headline ? await load(`differences-${report.metrics.indexOf(metric)}`) : [];
  const pairs = new Map();
  for (const [first, second, mean, low, high, p, apps] of rows) {
    pairs.set(first + second, { mean, low, high, p, apps });
    pairs.set(second + first, { mean: -mean, low: high && -high, high: low && -low, p, apps });
  }
  return (first, second) => pairs.get(first + second);
}

const changeRange = (metric, { low, high }) => (low == null ? "n/a" : `${showChange(metric, low)} to ${showChange(metric, high)}`);
const isSignificant = ({ p }) => p != null && p < SIGNIFICANT;

async function differenceMatrix(report, standings, metric) {
  const systems = standings.slice(0, MOST_IN_A_MATRIX).map(({ system }) => report.system.get(system));
  if (systems.length < 2 || !metric.headline) return null;
  const between = await differencesOn(report, metric);
  const cell = (row, column) => {
    const pair = between(row.key, column.key);
    if (!pair) return h("td.muted", row === column ? "" : "–");
    const title = `${counted(pair.apps, "app")}; 95% interval ${changeRange(metric, pair)}; corrected p ${showP(pair.p)}`;
    const href = addressOf(["compare"], { a: column.key, b: row.key });
    return h("td", h("a", { href, title, class: isSignificant(pair) && `sure ${direction(metric, pair.mean)}` },
      showChange(metric, pair.mean), h("small", `p ${showP(pair.p)}`)));
  };
  const cut = standings.length > systems.length ? ` The first ${systems.length} systems are shown.` : "";
  return card(`Differences in ${metric.label}`,
    `Row less column, over all the apps that both have. Coloured where p < ${SIGNIFICANT} after Holm's correction.${cut}`,
    scroller("Paired differences", h("table.heat.pairs",
      h("thead", h("tr", h("td"), systems.map((system) => h("th", { scope: "col", title: system.name }, systemLabel(system))))),
      h("tbody", systems.map((row) => h("tr", h("th", { scope: "row" }, systemLabel(row)), systems.map((column) => cell(row, column))))))));
}

function effectsCard(report, metric) {
  const effects = report.effects.find((it) => it.metric === metric.key);
  if (!effects) return null;
  const factor = (name, { levels, span }) => h("div",
    h("h3", `${name}: a span of ${showChange(metric, span).replace("+", "")}`),
    table(`${name} effects`, [name, "#From the mean", "#95% interval"],
      sortedBy(levels, ([, paired]) => paired.mean, metric.better !== "lower").map(([level, paired]) => [level, showChange(metric, paired.mean), changeRange(metric, paired)])));
  return card("Model or harness?",
    `${metric.label}, on the largest full grid of models and harnesses, over ${counted(effects.apps, "app")}. ` +
      `The two effects leave ${showChange(metric, effects.interaction).replace("+", "")} unexplained (root mean square).`,
    h("div.halves", factor("Model", effects.model), factor("Harness", effects.harness)));
}
