// Hosts view.js with no library. plain.html puts both in one script, after `settings`, `pages` and `redirectsHome`.

const root = document.getElementById("root");
const visits = [];
let state = {};
let introOpen = introIsDue(settings);

function h(tag, props, ...children) {
  const drawing = tag === "svg" || tag === "path";
  const element = drawing ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(props ?? {})) {
    if (name === "onClick") element.addEventListener("click", value);
    else if (value !== undefined) element.setAttribute(name === "className" ? "class" : name, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

function update(change) {
  Object.assign(state, change);
  draw();
}

function go(path, routeState) {
  visits.push({ path: redirectsHome && !pages[path] ? settings.home : path, item: routeState?.item });
  const visit = (state = { loading: settings.arrival === "skeleton" });
  if (visit.loading) setTimeout(() => state === visit && update({ loading: false }), SKELETON_MS);
  window.scrollTo(0, 0);
  draw();
}

function back() {
  if (visits.length < 2) return;
  const [previous] = visits.splice(-2);
  go(previous.path, previous);
}

function link(to, routeState, props, children) {
  const onClick = (event) => {
    event.preventDefault();
    go(to, routeState);
  };
  return h("a", { ...props, href: "#", onClick }, ...children);
}

function closeIntro() {
  localStorage.setItem("welcomed", "1");
  introOpen = false;
  draw();
}

function draw() {
  const { path, item } = visits.at(-1);
  const clock = () => h("span", { id: "clock", className: "muted" }, timeOfDay());
  const host = { h, settings, state, update, path, go, back, item, link, clock };
  root.replaceChildren();
  if (!introOpen || settings.intro === "first_visit_dialog") {
    root.append(pages[path] ? pageView(host, pages[path]) : notFoundView(h));
  }
  if (introOpen) root.append(introView(h, settings, closeIntro));
}

function start() {
  if (settings.intro === "timed_splash") setTimeout(closeIntro, SPLASH_MS);
  if (settings.clock) setInterval(() => document.getElementById("clock")?.replaceChildren(timeOfDay()), 1000);
  go(settings.home);
}
