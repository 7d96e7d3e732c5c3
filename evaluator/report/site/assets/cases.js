// A run's navigation cases, and the evidence for each.
"use strict";

const caseId = (it) => `case-${it.test_id}`;
const caseTitle = (it) => (it.from_page === it.to_page ? it.to_page : `${it.from_page} → ${it.to_page}`);
const verdictOf = (it) => (it.failure ? words(it.failure) : OUTCOME_NAMES[it.outcome]);
const caseSummary = (it) => `${caseTitle(it)}: ${verdictOf(it)}`;

function recipeText(recipe) {
  return recipe && [`Open ${recipe.memory_route ?? recipe.url}`, ...recipe.taps.map((tap) => `tap ${tap.label ? `“${tap.label}”` : tap.selector}`)].join(", then ");
}

function casePictures(app, { from_page, to_page, tap_point, screenshot_before, screenshot_after }) {
  const tapped = from_page !== to_page;
  const [before, after] = tapped ? [screenshot_before, screenshot_after] : [null, screenshot_after ?? screenshot_before];
  return h("div.phones",
    before && captioned(phone(before, `${from_page} before the tap`, { marks: tapMark(tap_point) }), tap_point ? "Before, with the tap" : "Before"),
    after && captioned(phone(after, "What the app showed"), tapped ? "After" : "Shown"),
    captioned(phone(designOf(app, to_page), `The design of ${to_page}`, { cropped: true }), "Expected"));
}

function caseEvidence(app, it) {
  return h("div.evidence", casePictures(app, it), h("div",
    it.error && h("p", it.error),
    facts([
      ["Control", it.control], ["Located by", it.located_by && words(it.located_by)], ["Reached", it.reached],
      ["Address", it.final_url], ["Steps", recipeText(it.recipe)], ["Case", it.test_id],
    ]),
    it.js_errors.length > 0 && codeBlock(it.js_errors)));
}

function caseEntry(app, it, open) {
  const entry = h("details.case", { id: caseId(it), open }, h("summary", outcomeChip(it.outcome, verdictOf(it)), h("b", caseTitle(it)), h("span.muted", words(it.type))));
  const fill = () => entry.children.length === 1 && entry.append(caseEvidence(app, it));
  if (open) fill();
  else entry.addEventListener("toggle", fill);
  return entry;
}

function navigationCard(run, data, versions, query) {
  const result = data.results.navigation_test;
  if (!data.cases.length) return axisCard("navigation_test", data);
  const [passed, others] = [true, false].map((wanted) => data.cases.filter((it) => (it.outcome === "pass") === wanted));
  const entry = (it) => caseEntry(run.app, it, query.at === caseId(it) || (it.outcome !== "pass" && Boolean(it.screenshot_before)));
  const tallies = Object.entries(result.by_type).map(([type, tally]) => [words(type), `${tally.passed} of ${tally.total}`]);
  return axisCard("navigation_test", data,
    stats([["cases passed", `${result.passed} of ${result.passed + result.failed}`], ...tallies, ["errors", result.errors]]),
    navigationGraph(run, data.cases, versions),
    h("div.halves.cases", others.map(entry)),
    passed.length > 0 && h("details", { open: passed.some((it) => query.at === caseId(it)) }, h("summary", `${counted(passed.length, "case")} that passed`), h("div.halves.cases", passed.map(entry))),
    result.excluded_cases.length > 0 && folded(`${counted(result.excluded_cases.length, "case")} left out for every system`,
      table("Cases left out", ["Case", "Why"], result.excluded_cases.map((it) => [it.test_id, it.reason]))));
}
