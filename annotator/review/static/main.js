// The frame around the views: which app and view is open, the toolbar, and the keyboard.
import { appsView } from "./apps-view.js";
import { casesView } from "./cases-view.js";
import { showConflict, showKeys, showProblems } from "./dialogs.js";
import { button, h, redraw } from "./dom.js";
import { setStatus } from "./edits.js";
import { graphView } from "./graph-view.js";
import { navigationView } from "./navigation-view.js";
import { pagesView } from "./pages-view.js";
import { request, Session } from "./session.js";

const VIEWS = [pagesView, navigationView, graphView, casesView];
const [header, notice, main] = ["header", "notice", "view"].map((id) => document.getElementById(id));
let session, view, chosen;

const tell = (text) => (notice.textContent = text);
addEventListener("unhandledrejection", ({ reason }) => tell(`${reason.message}${session?.unsaved ? " Your edits are kept in this browser." : ""}`));

function drawHeader() {
  const tab = (entry) => button(entry.title, () => open(entry), { id: `view-${entry.title}`, className: "tab", "aria-current": entry === view });
  const count = session?.problems.length;
  const tools = session && [
    h("b.title", {}, session.app),
    h("nav.grow", { "aria-label": "Views" }, VIEWS.map(tab)),
    count > 0 && button(`${count} problem${count > 1 ? "s" : ""}`, () => showProblems(session), { id: "problems", className: "warn" }),
    button("Keys", showKeys, { id: "keys" }),
    button("Undo", () => session.undo(), { id: "undo", disabled: !session.past.length }),
    button("Redo", () => session.redo(), { id: "redo", disabled: !session.future.length }),
    button(session.unsaved || !session.base.review_state.saved_at ? "Save" : "Saved", save, { id: "save", className: session.unsaved ? "primary" : "" }),
  ];
  redraw(header, h("h1", {}, h("a", { href: "#" }, "Screenproof review")), tools);
}

function draw() {
  const order = view.order?.(session) ?? [];
  if (!order.includes(chosen)) chosen = order[0];
  drawHeader();
  redraw(main, view.draw(session, chosen, choose, (index) => open(pagesView, index)));
}

function choose(item) {
  chosen = item;
  draw();
  main.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

function open(next, item) {
  view = next;
  choose(item);
}

async function save() {
  tell("");
  const conflict = await session.save();
  if (conflict) showConflict(session, conflict);
}

function neighbour(step) {
  const order = view.order?.(session) ?? [];
  return order[order.indexOf(chosen) + step] ?? chosen;
}

function markAndGoOn(status) {
  const id = chosen !== undefined && view.idOf(session, chosen);
  if (!id) return;
  const next = neighbour(1);
  session.edit((review) => setStatus(review, view.group, id, status));
  choose(next);
}

addEventListener("keydown", (event) => {
  if (!session || document.querySelector("dialog[open]") || event.altKey) return;
  const key = event.key.toLowerCase();
  const commands = { s: save, z: () => (event.shiftKey ? session.redo() : session.undo()), y: () => session.redo() };
  const plain = {
    j: () => choose(neighbour(1)),
    k: () => choose(neighbour(-1)),
    p: () => markAndGoOn("pass"),
    f: () => markAndGoOn("fail"),
    s: () => markAndGoOn("skip"),
    "?": showKeys,
    ...Object.fromEntries(VIEWS.map((entry, index) => [index + 1, () => open(entry)])),
  };
  const inField = { escape: () => event.target.blur() };
  const action = (event.ctrlKey || event.metaKey ? commands : event.target.matches("input, textarea, select") ? inField : plain)[key];
  if (!action) return;
  event.preventDefault();
  action();
});

async function route() {
  session?.close();
  session = undefined;
  tell("");
  drawHeader();
  redraw(main);
  if (!location.hash.slice(1)) return redraw(main, appsView(await request("")));
  session = await Session.open(decodeURIComponent(location.hash.slice(1)));
  session.addEventListener("edited", draw);
  session.addEventListener("typed", () => (drawHeader(), view.whileTyping?.(session, chosen, choose)));
  session.addEventListener("previewed", () => (view.followsPreview ? draw() : drawHeader()));
  if (session.restored) tell("Your unsaved edits are back. Save them, or undo to drop them.");
  open(pagesView);
}

addEventListener("hashchange", route);
route();
