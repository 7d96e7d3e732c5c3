// A generated app, running in a sandboxed frame. Only `evaluator serve` can show it.
"use strict";

function requireServer(report) {
  if (!report.served) throw new Error("This page needs a server. Start one with: python -m evaluator serve");
}

async function livePage(report, { parts: [key], query }) {
  requireServer(report);
  const run = existing(report.run.get(key), "run");
  const data = await load(`run-${run.key}`);
  const reachable = run.app.screens.map(({ name }, at) => [name, data.screens[at].mapped?.recipe]).filter(([, recipe]) => recipe && !recipe.taps.length && !recipe.memory_route);
  const start = reachable.find(([name]) => name === query.screen);
  const device = h("div.device", { style: { "--height": `${run.app.height ?? 844}px` } });
  const launch = async () => {
    refill(device, h("p", { role: "status" }, "Building…"));
    try {
      const { origin, base } = await askServer(`previews/${run.key}`, "POST");
      const path = start?.[1].url.startsWith("/") && start[1].url !== "/" ? start[1].url : base;
      refill(device, h("iframe", { title: `${runName(run)}, live`, sandbox: "allow-scripts allow-forms", src: origin + path }));
    } catch (error) {
      refill(device, h("p", { role: "alert" }, error.message));
    }
  };
  launch();
  const actions = [
    setting("Run", "run", report.runs.filter((it) => it.app === run.app).map((it) => [it.key, it.system.name + repeatOf(it)]), run.key,
      (other) => { location.hash = addressOf(["live", other], query); }),
    setting("Start at", "screen", [["", "The first screen"], ...reachable.map(([name]) => [name, name])], query.screen),
    button("Restart", launch),
  ];
  const shown = start?.[0] ?? run.app.screens[0]?.name;
  const content = [
    pageHead(`${run.app.name}, live`, null, { above: link(runAddress(run), runName(run)), actions }),
    h("div.live", scroller("The app", device), shown && captioned(phone(designOf(run.app, shown), `The design of ${shown}`), `Design: ${shown}`),
      document.getElementById("sandbox-limits").content.cloneNode(true)),
  ];
  return { title: `${runName(run)}, live`, content };
}
