// The parts of a run's page that concern its code, and how it was written.
"use strict";

const PHASES = ["explore", "write", "verify", "repair", "other"];

function buildCard(data) {
  const build = data.results.build;
  if (!build) return axisCard("build", data);
  const step = (passed) => (passed == null ? "n/a" : passed ? "passed" : "failed");
  const errors = (name, count, lines) => lines.length > 0 && [h("h3", `${name}: ${counted(Math.max(count, lines.length), "error")}`), codeBlock(lines)];
  return axisCard("build", data,
    stats([["type check", step(build.tsc_passed)], ["bundle", step(build.vite_passed)], ["screens found", percent(build.page_coverage)], ["routes", build.route_count]]),
    errors("Type check", build.tsc_error_count, build.tsc_errors), errors("Bundler", build.vite_error_count, build.vite_errors),
    build.tsc_unchecked_files.length > 0 && folded(`${counted(build.tsc_unchecked_files.length, "file")} that the type check does not cover`, codeBlock(build.tsc_unchecked_files)),
    build.routes.length > 0 && folded("Routes", codeBlock(build.routes)),
    data.outside.length > 0 && folded(`${counted(data.outside.length, "request")} beyond the bundle`, table("Outside requests", ["Address", "Answer"], data.outside)));
}

function metricStats(report, run, axis) {
  return stats(report.metrics.filter((it) => it.axis === axis).map((it) => [it.label, show(it, run.values[it.key], run.mark), it.about]));
}

function qualityCard(report, run, data) {
  const quality = data.results.project_quality;
  if (!quality?.scale) return axisCard("project_quality", data);
  const kinds = [...grouped(quality.findings, (it) => it.kind)];
  return axisCard("project_quality", data, metricStats(report, run, "project_quality"),
    kinds.map(([kind, findings]) => folded([h("b", words(kind)), " ", chip("", findings.length)],
      table(words(kind), ["Where", "Finding"], findings.map((it) => [h("code", `${it.file}:${it.line}`), it.message])))),
    !kinds.length && muted("No findings."),
    quality.findings_omitted > 0 && muted(`${quality.findings_omitted} more are not listed.`));
}

function turnChart(turns, key, label) {
  const top = roundScale(Math.max(...turns.map((turn) => turn[key] ?? 0)));
  const every = Math.ceil(turns.length / 8);
  const ticks = turns.map((turn, at) => [(at + 0.5) / turns.length, turn.turn]).filter((_, at) => at % every === 0);
  const column = (turn) => h("i", { class: `series-${PHASES.indexOf(turn.phase)}`, title: `Turn ${turn.turn}: ${amount(turn[key])}`, style: { height: percentOf(turn[key] ?? 0, top) } });
  return h("div", h("h3", label), h("div.short", { role: "img", "aria-label": `${label}. The table below has the figures.` },
    plotArea(ticks, quarters(top, amount), h("div.columns", turns.map(column)))));
}

function efficiencyCard(report, run, data) {
  const { efficiency, trajectory } = data.results;
  const turns = trajectory?.turns ?? [];
  const notes = new Set([run.mark.includes("*") && "* Illustrative: these figures are made up, not measured.", ...(efficiency?.notes ?? []), ...(trajectory?.notes ?? [])]);
  const built = (turn) => turn.build_passed != null && outcomeChip(turn.build_passed ? "pass" : "fail");
  return axisCard("efficiency", data,
    efficiency?.outcome === "pass" && metricStats(report, run, "efficiency"),
    turns.some((turn) => turn.input_tokens != null) && [
      h("div.halves", turnChart(turns, "input_tokens", "Input tokens by turn"), turnChart(turns, "output_tokens", "Output tokens by turn")),
      legend(PHASES.map((phase, at) => [`series-${at}`, phase]).filter(([, phase]) => turns.some((turn) => turn.phase === phase))),
    ],
    turns.length > 0 && folded(counted(turns.length, "turn"), table("Turns", ["#Turn", "Phase", "#Input", "#Cached", "#Output", "Tools", "Build"],
      turns.map((turn) => [turn.turn, turn.phase, amount(turn.input_tokens), amount(turn.cache_read_tokens), amount(turn.output_tokens), [...new Set(turn.tools)].join(", "), built(turn)]))),
    [...notes].filter(Boolean).map((note) => muted(note)));
}

function versionsCard(run, data) {
  const results = Object.entries(data.results);
  const versions = grouped(results.flatMap(([, result]) => Object.entries(result.versions)), ([tool]) => tool);
  const settings = (result) => Object.entries(result.settings).map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join("; ");
  const packages = Object.entries(data.results.build?.dependencies?.packages ?? {});
  return card("Versions", "What made these results.",
    facts([
      ["Run", run.id], ...[...versions].map(([tool, entries]) => [tool, [...new Set(entries.map(([, version]) => version))].join(", ")]),
      ["Judges", data.judges.map((judge) => judge.model).join(", ")], ["Click model", data.results.navigation_test?.vlm_click_model],
    ]),
    results.length > 0 && folded("Dates and settings", table("Dates and settings", ["Axis", "Evaluated", "Settings"],
      results.map(([axis, result]) => [AXIS_NAMES[axis], result.evaluated_at.replace("T", " "), settings(result)]))),
    packages.length > 0 && folded(counted(packages.length, "package"), codeBlock(packages.map((entry) => entry.join(" ")))));
}
