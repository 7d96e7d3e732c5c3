// Polls the experiment's progress and draws it. Text only ever goes in as text.

const POLL_MILLISECONDS = 2000;
const GROUPS = ["total", "completed", "running", "failed", "pending"];

const known = (show) => (value) => (value === null ? "–" : show(value));
const count = known((value) => value.toLocaleString("en"));
const dollars = known((value) => `$${value.toFixed(value < 1 ? 4 : 2)}`);
const clock = known((stamp) => stamp.slice(5, 16).replace("T", " "));
const duration = known((seconds) => {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  return `${hours}:${String(minutes).padStart(2, "0")}:${String(rest).padStart(2, "0")}`;
});

const COLUMNS = [
  { key: "app", label: "App" },
  { key: "model", label: "Model" },
  { key: "harness", label: "Harness" },
  { key: "repeat", label: "Repeat", show: count },
  { key: "status", label: "Status" },
  { key: "turn", label: "Turn", show: count },
  { key: "input_tokens", label: "Tokens in", show: count },
  { key: "output_tokens", label: "Tokens out", show: count },
  { key: "cost_usd", label: "Cost", show: dollars },
  { key: "seconds", label: "Time", show: duration },
  { key: "finished_at", label: "Finished", show: clock },
  { key: "note", label: "Note" },
];

const byId = (id) => document.getElementById(id);
const view = { group: "total", sortedBy: "name", direction: 1 };
let progress = null;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function change(wanted) {
  Object.assign(view, wanted);
  if (progress) draw();
}

// Made once, so that a poll never takes the keyboard's focus away.
const filters = GROUPS.map((group) => element("button", { onclick: () => change({ group }) }));
const headings = COLUMNS.map(({ key, label, show }) => {
  const sort = () => change({ sortedBy: key, direction: view.sortedBy === key ? -view.direction : 1 });
  return element("th", { className: show ? "number" : "", scope: "col" }, element("button", { onclick: sort }, label));
});

function drawSummary() {
  const { counts, spent_usd: spent, max_cost_usd: cap } = progress;
  document.title = `${counts.completed}/${counts.total} ${progress.experiment_id}`;
  byId("name").textContent = progress.experiment_id;
  const idle = counts.completed === counts.total ? "Finished" : "Not running. Go on with run --resume.";
  byId("state").textContent = progress.running ? "Running" : idle;
  const figures = {
    Completed: `${counts.completed} of ${counts.total}`,
    Elapsed: duration(progress.elapsed_sec),
    "Tokens in": count(progress.input_tokens),
    "Tokens out": count(progress.output_tokens),
    [progress.unpriced_runs ? "Spent, at least" : "Spent"]: dollars(spent) + (cap === null ? "" : ` of $${cap}`),
  };
  const figure = ([label, value]) => element("div", {}, element("dt", {}, label), element("dd", {}, value));
  byId("figures").replaceChildren(...Object.entries(figures).map(figure));
  const parts = GROUPS.slice(1);
  byId("bar").ariaLabel = parts.map((group) => `${counts[group]} ${group}`).join(", ");
  byId("bar").replaceChildren(...parts.map((group) => element("span", { className: group })));
  parts.forEach((group, index) => (byId("bar").children[index].style.flexGrow = counts[group]));
  GROUPS.forEach((group, index) => {
    filters[index].textContent = `${group === "total" ? "all" : group} ${counts[group]}`;
    filters[index].ariaPressed = String(group === view.group);
  });
}

// Unknown values come last, whichever way the column is sorted.
function compare(first, second) {
  const [a, b] = [first[view.sortedBy], second[view.sortedBy]];
  if (a === null || b === null) return (a === null) - (b === null);
  return view.direction * (typeof a === "number" ? a - b : a.localeCompare(b, "en", { numeric: true }));
}

function row(run) {
  const cell = ({ key, show }) => element("td", { className: show ? "number" : key }, (show ?? String)(run[key]));
  return element("tr", { className: run.group, title: run.name }, ...COLUMNS.map(cell));
}

function draw() {
  drawSummary();
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const matches = (run) => words.every((word) => `${run.name} ${run.status} ${run.note}`.toLowerCase().includes(word));
  const shown = progress.runs.filter((run) => ["total", run.group].includes(view.group) && matches(run));
  byId("runs").replaceChildren(...shown.sort(compare).map(row));
  byId("none").hidden = shown.length > 0;
  const order = view.direction > 0 ? "ascending" : "descending";
  COLUMNS.forEach(({ key }, index) => (headings[index].ariaSort = key === view.sortedBy ? order : null));
}

async function poll() {
  try {
    const response = await fetch("api/status");
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.detail);
    progress = answer;
    draw();
  } catch (error) {
    byId("state").textContent = `Not up to date: ${error.message}`;
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

byId("groups").append(...filters);
byId("headings").append(...headings);
byId("search").oninput = () => change({});
poll();
