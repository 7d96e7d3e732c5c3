// The report's data are scripts that call `receive`. Each is loaded when a page first needs it.
"use strict";

const received = new Map();

function receive(name, data) {
  received.set(name, data);
}

function load(name) {
  if (received.has(name)) return Promise.resolve(received.get(name));
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `data/${name}.js?${document.documentElement.dataset.stamp}`;
    script.onload = () => resolve(received.get(name));
    script.onerror = () => reject(new Error(`data/${name}.js is missing. Reload, or copy the whole report folder.`));
    document.head.append(script);
  });
}

const byKey = (items) => new Map(items.map((item) => [item.key, item]));

// The overview, with each run joined to its app and system.
function indexed(overview) {
  const systems = overview.systems.map((system, index) => ({ ...system, series: `series-${index % 8}` }));
  const [system, app] = [byKey(systems), byKey(overview.apps)];
  const runs = overview.runs.map((run) => ({ ...run, app: app.get(run.app), system: system.get(run.system) }));
  return { ...overview, systems, runs, system, app, run: byKey(runs), metric: byKey(overview.metrics) };
}

async function askServer(path, method = "GET", body = undefined) {
  const options = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("The server does not answer. Start it again, and repeat this step.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(typeof answer.detail === "string" ? answer.detail : "The server refused that.");
  return answer;
}
