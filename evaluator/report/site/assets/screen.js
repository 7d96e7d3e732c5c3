// One design screen, beside every run's version of it.
"use strict";

const MARK_KINDS = ["matched", "missed", "invented"];

function box(kind, [x, y, width, height], title, pair) {
  return svg("rect.mark", { class: kind, x, y, width, height, rx: 2, "data-pair": pair }, svg("title", title));
}

// Pointing at a matched element lights up its partner on the other picture.
function lightPartners({ currentTarget, target }) {
  for (const mark of currentTarget.querySelectorAll("[data-pair]")) mark.classList.toggle("lit", mark.dataset.pair === target.dataset.pair);
}

function slider(design, image) {
  if (!design || !image) return null;
  const wipe = h("div.phone.wipe", h("img", { src: image, alt: "The run's version" }), h("img.over", { src: design, alt: "The design" }), h("i"));
  wipe.append(h("input", {
    type: "range", min: 0, max: 100, value: 50, "aria-label": "How much of the design covers the run's version",
    oninput: (event) => wipe.style.setProperty("--split", `${event.target.value}%`),
  }));
  return h("figure.between", wipe, h("figcaption", "Design ◂ drag ▸ run"));
}

function viewer(design, version, boxes, hidden) {
  const drawn = (kind, draw) => (hidden.includes(kind) ? [] : (boxes?.[kind] ?? []).map(draw));
  const matched = (side) => drawn("matched", (pair, at) => box("matched", pair[side], `${pair[0]}: position ${percent(pair[3])}`, at));
  const alone = (kind) => drawn(kind, ([text, place]) => box(kind, place, `${kind}: ${text}`));
  // Large boxes go underneath, so that small ones can be pointed at.
  const stacked = (marks) => sortedBy(marks.flat(), (mark) => mark.getAttribute("width") * mark.getAttribute("height"), true);
  const toggle = (kind) => h("label.toggle", { class: kind },
    h("input", { type: "checkbox", id: `show-${kind}`, checked: !hidden.includes(kind),
      onchange: () => change({ hide: MARK_KINDS.filter((it) => hidden.includes(it) !== (it === kind)).join(",") }) }),
    `${boxes[kind].length} ${kind}`);
  return h("section.card", { "aria-label": "The design and the run's version" },
    boxes && h("div.toggles", MARK_KINDS.map(toggle)),
    h("div.phones.viewer", { onpointerover: lightPartners },
      captioned(phone(design, "The design", { marks: stacked([matched(1), alone("missed")]) }), "Design"),
      slider(design, version.image),
      captioned(phone(version.scored ?? version.image, "The run's version", { marks: stacked([matched(2), alone("invented")]), absent: whyAbsent(version) }),
        version.scored ? "Run, at the height that was scored" : "Run")));
}

function judgeReasons({ judge, status, reason, likeness_parts, rating, rounds }) {
  const { issues = [], ...marks } = rating ?? {};
  const round = (it, at) => h("blockquote",
    h("p", it.error ?? it.rationale),
    h("small", `Round ${at + 1}: shown as ${it.label}, ranked ${it.order.findIndex(([label]) => label === it.label) + 1 || "nowhere"} of ${it.order.length}`,
      it.confidence && `, ${it.confidence} confidence`, !it.valid && ". Discarded"),
    it.order.length > 0 && folded("The order", h("ol", it.order.map(([label, runs]) => h("li", `${label}: ${runs.join(", ")}`)))));
  return [
    h("h3", `Judge: ${judge}`), status !== "judged" && h("p", chip("", status), " ", reason),
    facts([...Object.entries(likeness_parts).map(([part, value]) => [words(part), decimal(value)]), ...Object.entries(marks).map(([part, mark]) => [part, `${mark} of 5`])]),
    issues.length > 0 && h("ul", issues.map((issue) => h("li", issue))), rounds.map(round),
  ];
}

function screenPanel(report, run, version, { mapped, reasons, violations }) {
  const scores = report.metrics.filter((it) => version.values[it.key] != null).map((it) => [it.label, show(it, version.values[it.key]), it.about]);
  const ranks = version.ranks.map(([judge, place, rivals]) => [`Rank (${judge})`, `${place} of ${rivals}`]);
  return h("section.card.panel",
    h("h2", link(runAddress(run), systemLabel(run.system, repeatOf(run)))),
    version.reason && h("p", version.reason), stats([...scores, ...ranks]), reasons.map(judgeReasons),
    mapped?.found && [h("h3", "How it was found"), facts([
      ["Steps", recipeText(mapped.recipe)], ["Confidence", mapped.pinned ? "pinned by the user" : mapped.confidence],
      ["Text likeness", mapped.evidence && decimal(mapped.evidence.text_likeness)], ["Next most like", mapped.evidence?.runner_up], ["Group Count", version.groups],
    ])],
    violations.length > 0 && [h("h3", "Accessibility"), violations.map((it) =>
      folded([impactChip(it.impact), ` ${it.help || it.rule} (${it.count})`], codeBlock(it.elements.map((element) => element.html))))]);
}

async function screenPage(report, { parts: [key, name], query }) {
  const app = existing(report.app.get(key), "app");
  const at = app.screens.indexOf(existing(app.screens.find((it) => it.name === name), "screen"));
  const versions = await load(`app-${app.key}`);
  const versionOf = (run) => versions[run.key].screens[at];
  const runs = sortedBy(report.runs.filter((it) => it.app === app), (it) => versionOf(it).values.rda, true);
  const run = query.run ? existing(runs.find((it) => it.key === query.run), "run") : runs[0];
  const data = await load(`run-${run.key}`);
  const boxes = new Map(await load(data.boxes)).get(name);
  const addressAt = (index) => addressOf(["screen", app.key, app.screens.at(index % app.screens.length).name], { run: run.key, hide: query.hide });
  const actions = [
    setting("Run", "run", runs.map((it) => [it.key, it.system.name + repeatOf(it)]), run.key),
    h("a.button", { href: addressAt(at - 1), id: "previous", "aria-keyshortcuts": "[" }, "← Previous"),
    h("a.button", { href: addressAt(at + 1), id: "next", "aria-keyshortcuts": "]" }, "Next →"),
  ];
  const tile = (it) => versionTile(report, it, name, versionOf(it), undefined,
    { href: changed({ run: it.key, at: "main" }), id: `version-${it.key}`, "aria-current": it === run ? "true" : null });
  const content = [
    pageHead(name, `Screen ${at + 1} of ${app.screens.length}`, { above: link(addressOf(["screens"], { app: app.key }), app.name), actions }),
    h("div.with-panel", viewer(app.screens[at].image, versionOf(run), boxes, (query.hide ?? "").split(",")), screenPanel(report, run, versionOf(run), data.screens[at])),
    card("Every version", "In order of RDA.", inParts(runs, 23, (part) => h("div.gallery", designTile(app, name), part.map(tile)))),
  ];
  return { title: `${name} · ${app.name}`, content };
}
