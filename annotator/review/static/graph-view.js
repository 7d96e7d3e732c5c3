// The app as a graph: tabs along the top, each page under the one that leads to it.
import { button, h } from "./dom.js";
import * as edits from "./edits.js";
import { thumbnail } from "./widgets.js";

const [COLUMN, ROW, NODE_HEIGHT] = [124, 236, 190];

// A parent stands over the middle of its children.
function places(review) {
  const tree = edits.pageTree(review);
  const placed = new Map();
  let [next, leaves] = [0, 0];
  const place = () => {
    const [index, depth] = tree[next++];
    const columns = [];
    while (next < tree.length && tree[next][1] > depth) columns.push(place());
    const column = columns.length ? (columns[0] + columns.at(-1)) / 2 : leaves++;
    placed.set(edits.pagesOf(review)[index], { index, x: (column + 0.5) * COLUMN, y: depth * ROW });
    return column;
  };
  while (next < tree.length) place();
  return placed;
}

export const graphView = {
  title: "Graph",
  draw(session, _chosen, _choose, openPage) {
    const { review } = session;
    const placed = places(review);
    const edges = edits.linksOf(review).flatMap((link) => {
      const [from, to] = [link.parent, link.page].map((name) => placed.get(edits.pageNamed(review, name)));
      if (!from || !to) return [];
      const [top, bend] = [from.y + NODE_HEIGHT, (ROW - NODE_HEIGHT) / 1.5];
      return h(`path.${link.trigger || link.trigger_box ? "" : "untold"}`, { d: `M${from.x} ${top}C${from.x} ${top + bend} ${to.x} ${to.y - bend} ${to.x} ${to.y}` });
    });
    const nodes = [...placed].map(([page, { index, x, y }]) => {
      const kind = page.page_type === "main_page" && edits.positionOf(page) ? `tab ${edits.positionOf(page)}` : page.page_type;
      return button([thumbnail(session, page.screenshot), h("b", {}, page.page_name || "(no name)"), h("small", {}, kind)], () => openPage(index), {
        className: `node ${edits.isUnsure(review, page) ? "doubtful" : ""}`,
        title: edits.linksOf(review).findLast((link) => link.page === page.page_name)?.trigger ?? "",
        style: { left: `${x}px`, top: `${y}px` },
      });
    });
    const [width, height] = [Math.max(0, ...[...placed.values()].map(({ x }) => x)) + COLUMN / 2, Math.max(0, ...[...placed.values()].map(({ y }) => y)) + ROW];
    const canvas = h("div.graph", { style: { width: `${width}px`, height: `${height}px` } }, h("svg", { width, height }, edges), nodes);
    return h("section.sheet.scroll", { id: "graph" }, h("p.hint", {}, "Amber pages are unsure. A dashed line has no trigger yet."), canvas);
  },
};
