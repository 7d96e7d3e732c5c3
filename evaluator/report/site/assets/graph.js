// A run's navigation cases as a graph: tabs in the first column, and each screen to the right of the one that opens it.
"use strict";

const NODE = { width: 156, height: 30, across: 226, down: 48, longestName: 20 };
const ARC_STEP = 44;

function placeNodes(names, edges) {
  const opening = edges.filter((edge) => edge.type === "parent_child_navigation");
  const children = grouped(opening, (edge) => edge.from_page);
  const opened = new Set(opening.map((edge) => edge.to_page));
  const places = new Map();
  let row = 0;
  const visit = (name, column) => {
    if (places.has(name)) return;
    const first = row;
    places.set(name, { column, row });
    for (const edge of children.get(name) ?? []) visit(edge.to_page, column + 1);
    if (row === first) row += 1;
  };
  // The second pass places the screens that only open one another.
  for (const name of [...names.filter((it) => !opened.has(it)), ...names]) visit(name, 0);
  return { places, rows: row };
}

// An edge's path, and the point at which its mark goes.
function route(from, to) {
  if (from.column < to.column) {
    const [start, end] = [from.x + NODE.width, to.x - 2];
    const middle = (start + end) / 2;
    return { d: `M${start} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${end} ${to.y}`, x: middle, y: (from.y + to.y) / 2 };
  }
  // Downward and upward arcs between the same two screens must not lie on each other.
  const reach = ARC_STEP * Math.abs(to.row - from.row) ** 0.85 + (to.row > from.row ? 0 : ARC_STEP * 0.65);
  const [left, start, end] = [Math.min(from.x, to.x) - reach, from.y + 5, to.y - 5];
  return { d: `M${from.x} ${start}C${left} ${start} ${left} ${end} ${to.x - 2} ${end}`, x: (from.x + to.x) / 8 + left * 0.75, y: (start + end) / 2 };
}

function navigationGraph(run, cases, versions) {
  const edges = cases.filter((it) => it.from_page !== it.to_page);
  const names = [...new Set([...run.app.screens.map((it) => it.name), ...cases.flatMap((it) => [it.from_page, it.to_page])])];
  const { places, rows } = placeNodes(names, edges);
  for (const place of places.values()) Object.assign(place, { x: place.column * NODE.across, y: (place.row + 0.5) * NODE.down });
  const routes = sortedBy(edges, (it) => Number(it.outcome !== "pass")).map((it) => ({ it, ...route(places.get(it.from_page), places.get(it.to_page)) }));
  const left = Math.min(0, ...routes.map(({ x }) => x)) - 14;
  const width = Math.max(...[...places.values()].map(({ x }) => x)) + NODE.width + 2 - left;
  const edge = ({ it, d }) => svg("path.edge", { class: it.outcome, d, "marker-end": `url(#arrow-${it.outcome})` });
  const cross = ({ it, x, y }) => it.outcome !== "pass" && svg("a.cross", { class: it.outcome, href: runAddress(run, caseId(it)), "aria-label": caseSummary(it) },
    svg("title", caseSummary(it)), svg("circle", { cx: x, cy: y, r: 9 }), svg("path", { d: `M${x - 3.5} ${y - 3.5}l7 7m0 -7l-7 7` }));
  const node = ([name, { x, y }]) => {
    const missing = versions[run.app.screens.findIndex((it) => it.name === name)]?.found === false;
    return svg("a.node", { class: missing && "missing", href: screenAddress(run.app, name, run) },
      svg("title", name + (missing ? " (not found)" : "")),
      svg("rect", { x, y: y - NODE.height / 2, width: NODE.width, height: NODE.height, rx: 8 }),
      svg("text", { x: x + 11, y: y + 4.5 }, shortened(name)));
  };
  const arrow = (outcome) => svg("marker", { id: `arrow-${outcome}`, class: outcome, viewBox: "0 0 8 8", refX: 7, refY: 4, markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse", orient: "auto" },
    svg("path", { d: "M0 0 8 4 0 8z" }));
  const height = rows * NODE.down;
  return [
    scroller("Navigation graph", svg("svg.graph", { width, height, viewBox: `${left} 0 ${width} ${height}` },
      ["pass", "fail", "error"].map(arrow), routes.map(edge), [...places].map(node), routes.map(cross))),
    muted("An arrow is a case, and a cross marks one that did not pass. A screen with a dashed outline was not found."),
  ];
}

// A Chinese character is about twice as wide as a letter.
function shortened(name) {
  let room = NODE.longestName;
  const kept = [...name].filter((character) => (room -= character > "\u2e80" ? 2 : 1) >= 0).join("");
  return kept === name ? name : `${kept}…`;
}
