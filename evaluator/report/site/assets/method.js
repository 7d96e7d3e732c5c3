// How to read the report, how far its judges can be trusted, and the files that come with it.
"use strict";

function agreementCard({ judges, cases, false_passes, false_failures, outdated }) {
  const within = (value, range, text) => text(value) + (range ? ` (${text(range[0])} to ${text(range[1])})` : "");
  const row = (it) => [it.judge, it.rankings, it.apps, within(it.kendall_tau, it.tau_interval, decimal), within(it.top_1, it.top_1_interval, percent)];
  return card("Agreement with your labels", !judges.length && !cases && ["There are no labels yet. ", h("code", "python -m evaluator serve"), " collects them."],
    judges.length > 0 && table("Agreement with each judge", ["Judge", "#Rankings", "#Apps", "#Kendall τ", "#Top-1"], judges.map(row)),
    cases > 0 && stats([["navigation verdicts confirmed", `${cases - false_passes - false_failures} of ${cases}`], ["passes that you failed", false_passes], ["failures that you passed", false_failures]]),
    outdated > 0 && muted(`Not counted, since their screenshots have changed: ${counted(outdated, "label")}.`));
}

function judgesCard(judges) {
  const row = (it) => [it.judge, it.app, it.runs, percent(it.anchor), decimal(it.tau), decimal(it.bias),
    it.cost == null ? "n/a" : `$${decimal(it.cost)}`, it.reliable === false && chip("fail", "withheld")];
  return judges.length > 0 && card("Model judges", "The design is hidden among the candidates as an anchor. A judge that cannot find it has its ranking withheld.",
    inParts(judges, 30, (part) => table("Model judges", ["Judge", "App", "#Runs", "#Anchor first", "#τ between rounds", "#Position bias", "#Cost", "Ranking"], part.map(row))));
}

async function methodPage(report) {
  const meaning = (metric) => [metric.label, metric.about + (metric.better === "lower" ? " Lower is better." : "")];
  const figures = report.exports.filter((file) => file.endsWith(".png"));
  const content = [
    pageHead("Method and files", "What each figure means, and how sure it is."),
    document.getElementById("method").content.cloneNode(true),
    card("Scores", "Higher is better, unless it says otherwise.",
      h("div.halves", [...grouped(report.metrics, (it) => it.group)].map(([group, metrics]) => h("div", h("h3", group), facts(metrics.map(meaning)))))),
    judgesCard(report.judges),
    agreementCard(report.served ? await askServer("agreement") : report.agreement),
    card("Files", !figures.length && [h("code", "python -m evaluator report"), " adds figures as PDF, SVG and PNG."],
      h("ul.files", report.exports.map((file) => h("li", link(file, file)))),
      h("div.halves", figures.map((file) => h("img.drawing", { src: file, alt: words(file.replace(/^.*\/|\..*$/g, "")), loading: "lazy" })))),
  ];
  return { title: "Method", content };
}
