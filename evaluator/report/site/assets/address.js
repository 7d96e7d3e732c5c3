// All that a page shows is set by its address, `#/page/part?setting=value`, so that any view can be linked to.
"use strict";

function currentAddress() {
  const [path, ...query] = location.hash.replace(/^#\/?/, "").split("?");
  const [page, ...parts] = path.split("/").map(decodeURIComponent);
  return { path, page, parts, query: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

function addressOf(parts, query = {}) {
  const settings = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return `#/${parts.map(encodeURIComponent).join("/")}${settings && `?${settings}`}`;
}

// This page, with some settings changed.
function changed(settings) {
  const { page, parts, query } = currentAddress();
  return addressOf([page, ...parts], { ...query, at: "", ...settings });
}

function change(settings) {
  location.hash = changed(settings);
}

const runAddress = (run, at) => addressOf(["run", run.key], { at });
const screenAddress = (app, name, run) => addressOf(["screen", app.key, name], { run: run?.key });

function existing(value, what) {
  if (!value) throw new Error(`This report has no such ${what}. The link may be to an earlier version of it.`);
  return value;
}
