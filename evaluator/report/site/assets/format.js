// Figures as text, digit for digit as the exports print them.
"use strict";

const AXIS_NAMES = {
  build: "Build",
  navigation_test: "Navigation",
  navigation_visual: "Visual fidelity",
  layout: "Layout",
  project_quality: "Maintainability",
  efficiency: "Efficiency",
  trajectory: "Trajectory",
  accessibility: "Accessibility",
};

// Python rounds an exact half to the even digit, and toFixed rounds it up.
function fixed(value, digits) {
  if (!Number.isInteger(value * 2 ** (digits + 1))) return value.toFixed(digits);
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString("en", { ...places, roundingMode: "halfEven", useGrouping: false });
}

function amount(value) {
  if (value == null) return "n/a";
  if (Math.abs(value) >= 999_950) return `${fixed(value / 1e6, 2)}M`;
  return Math.abs(value) >= 9999.5 ? `${fixed(value / 1e3, 1)}k` : fixed(value, 0);
}

const percent = (value, digits = 0) => (value == null ? "n/a" : `${fixed(value * 100, digits)}%`);
const decimal = (value, digits = 2) => (value == null ? "n/a" : fixed(value, digits));

function show(metric, value, mark = "") {
  if (value == null) return "n/a";
  const note = metric.axis === "efficiency" ? mark : "";
  if (metric.style === "percent") return percent(value, metric.digits) + note;
  if (metric.style === "count") return amount(value) + note;
  return (metric.style === "dollars" ? "$" : "") + fixed(value, metric.digits) + note;
}

const showRange = (metric, low, high) => `${show(metric, low)}–${show(metric, high)}`.replaceAll("%", "");

// A difference between two percentages is in points.
function showChange(metric, change) {
  const size = show(metric, Math.abs(change)).replace("%", "");
  return /[1-9]/.test(size) ? (change < 0 ? "−" : "+") + size : size;
}

// "better", "worse", or nothing where a change has no direction.
function direction(metric, change) {
  if (!metric.better || Math.abs(change) < 1e-9) return "";
  return change > 0 === (metric.better === "higher") ? "better" : "worse";
}

// The scores Build and Navigation would repeat the name of their group.
const underGroup = (metric) => (metric.short === metric.group ? { ...metric, short: "Pass rate", label: "Pass rate" } : metric);

const showP = (p) => (p == null ? "n/a" : p < 0.001 ? "< 0.001" : fixed(p, 3));
const words = (name) => name.replaceAll("_", " ");
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const repeatOf = (run) => (run.repeat > 1 ? ` · run ${run.repeat}` : "");
const runName = (run) => `${run.app.name} · ${run.system.name}${repeatOf(run)}`;
