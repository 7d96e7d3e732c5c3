// A page's markup, for React and for plain HTML alike. `host` gives `h`, links, a clock, and the page's state.

export const SPLASH_MS = 1500;
export const SKELETON_MS = 700;

function perform(host, action, key) {
  if (action.to) host.go(action.to, action.state);
  else if ("open" in action) host.update({ layer: action.open });
  else if (action.effect === "toggle") host.update({ chosen: host.state.chosen === key ? null : key });
  else if (action.effect === "alert") alert(host.settings.words.soon);
  else if (action.effect === "window") window.open("about:blank");
  else if (action.effect === "spin") for (;;) window.spins = true; // An empty loop would be shaken out of the bundle.
}

function control(host, action, { key, className, label }, ...children) {
  const style = host.settings.controls;
  const chosen = action.effect === "toggle" && host.state.chosen === key;
  const props = { className: chosen ? `${className} active` : className };
  if (label && style !== "div" && !host.settings.emoji) props["aria-label"] = label;
  if (chosen) children.push(host.h("span", null, "✓"));
  if (style === "link" && action.to) return host.link(action.to, action.state, props, children);
  const onClick = (event) => {
    event.preventDefault();
    perform(host, action, key);
  };
  if (style === "link") return host.h("a", { ...props, href: "#", onClick }, ...children);
  return host.h(style, { ...props, onClick }, ...children);
}

function icon({ h, settings }, name) {
  if (settings.emoji) return h("span", { className: "glyph" }, settings.icons[name]);
  return h("svg", { viewBox: "0 0 24 24" }, h("path", { d: settings.icons[name] }));
}

function header(host, page, title) {
  const { h, settings, state } = host;
  const editing = state.layer === "variant";
  const editLabel = settings.words[editing ? "cancel" : "edit"];
  const round = (name, action, label) => control(host, action, { key: name, className: "round", label }, icon(host, name));
  return h("header", { className: "header" },
    !page.bar && h("button", { className: "round", onClick: host.back }, icon(host, "back")),
    h(settings.emoji ? "div" : "h1", { className: "title" }, title),
    settings.clock && host.clock(),
    page.edit && control(host, editing ? { open: null } : page.edit, { key: "edit", className: "accent" }, editLabel),
    page.icon && round("heart", {}, "Favourite"),
    page.icon && round(page.icon.name, page.icon.action, page.icon.label),
  );
}

function segments(host, page) {
  const current = host.state.layer === "inner_tab" ? 1 : 0;
  return host.h("nav", { className: "tabs" }, ...page.segments.map(({ label, action }, index) =>
    control(host, action, { key: label, className: index === current ? "tab active" : "tab" }, label)));
}

function itemAction(action, index) {
  if (action.itemIn === "parameter") return { to: `${action.to}/${index + 1}` };
  return action.itemIn === "router_state" ? { to: action.to, state: { item: index + 1 } } : action;
}

function section(host, { heading, rows, each, more }) {
  const { h, settings, state } = host;
  const card = ({ title, note }, index) => {
    const parts = [
      state.layer === "variant" && h("input", { type: "checkbox" }),
      h("div", { className: "thumb" }),
      h("div", null, h("div", null, title), h("div", { className: "muted" }, note)),
    ];
    if (!each) return h("div", { className: "card" }, ...parts);
    return control(host, itemAction(each, index), { key: title, className: "card" }, ...parts);
  };
  return h("section", null,
    h("div", { className: "between" },
      h(settings.emoji ? "b" : "h2", null, heading),
      more && control(host, more, { key: heading, className: "muted" }, settings.words.more)),
    h("div", { className: "list" }, ...rows.map(card)),
  );
}

function body(host, page) {
  const { h, settings, state } = host;
  if (state.loading) return [1, 2, 3, 4].map(() => h("div", { className: "skeleton animate-pulse" }));
  if (page.message) return [h("p", { className: "message" }, page.message)];
  if (page.frame) return [h("div", { className: "frame" }), h("p", { className: "message" }, settings.words.hold)];
  const shown = state.layer === "inner_tab" ? page.layers.inner_tab : page;
  const sections = shown.sections.map((each) => section(host, each));
  const menu = page.menu.map(({ label, action }) =>
    control(host, action, { key: label, className: "entry between" }, h("span", null, label), h("span", null, "›")));
  const top = page.segments && segments(host, page);
  return settings.banner ? [top, ...sections, h("div", { className: "hero" }), ...menu] : [top, ...menu, ...sections];
}

function tabBar(host) {
  const { h, settings } = host;
  const tab = ({ label, icon: name, action }) =>
    control(host, action, { key: name, className: action.to === host.path ? "item active" : "item" },
      icon(host, name), label && h("span", null, label));
  return h(settings.controls === "div" ? "div" : "nav", { className: "dock" }, ...settings.tabs.map(tab));
}

function choices(host, className, ...keys) {
  const choice = (key) => control(host, { open: null }, { key, className: "accent" }, host.settings.words[key]);
  return host.h("div", { className: `${className} between` }, ...keys.map(choice));
}

function overlay(host, { title, sections }) {
  const { h, settings } = host;
  return h("div", { className: "backdrop" },
    h("div", { className: "panel", role: settings.controls === "div" ? undefined : "dialog" },
      h("h3", null, title), section(host, sections[0]), choices(host, "actions", "cancel", "confirm")));
}

export function pageView(host, page) {
  const { h, settings, state } = host;
  const title = page.items?.[host.item - 1] ?? page.title;
  return h("div", { className: "app" },
    settings.statusBar && h("div", { className: "status between" }, h("span", null, "9:41"), h("span", null, "5G")),
    header(host, page, title),
    h("main", { className: settings.arrival === "fade" ? "content fade-in" : "content" }, ...body(host, page)),
    page.bar && tabBar(host),
    page.promotion && h("div", { className: "promotion" }, settings.words.banner),
    state.layer === "variant" && choices(host, "toolbar", "select_all", "delete"),
    state.layer === "overlay" && overlay(host, page.layers.overlay),
  );
}

export function introView(h, { intro, name, words }, close) {
  const button = (label) => h("button", { className: "primary", onClick: close }, label);
  if (intro === "first_visit_dialog") {
    return h("div", { className: "backdrop middle" },
      h("div", { className: "panel" }, h("p", null, words.welcome), button(words.dismiss)));
  }
  return h("div", { className: "splash" }, h("h1", null, name), intro === "start_button" && button(words.start));
}

export const introIsDue = ({ intro }) => intro !== "none" && !localStorage.getItem("welcomed");
export const notFoundView = (h) => h("p", { className: "message" }, "404: page not found");
export const timeOfDay = () => new Date().toLocaleTimeString("en-GB");
