// Runs the project's Vite on the project's configuration, inside the sandbox, and prints where the bundle is.
// Arguments: the installed node_modules, and a JSON list of the words after `vite build` in the build script.
const { subscribe } = require("node:diagnostics_channel");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { parseArgs } = require("node:util");
const verbatim = require("./verbatim.js");

const [modules, scriptWords] = process.argv.slice(2);
const scratch = path.dirname(process.cwd());
const report = {};
const helpers = [];
subscribe("child_process", (started) => helpers.push(started.process));

function scriptSettings() {
  const text = { type: "string" };
  const options = { base: text, outDir: text, config: { ...text, short: "c" }, mode: { ...text, short: "m" } };
  const { values, positionals } = parseArgs({ args: JSON.parse(scriptWords), options, strict: false });
  const root = positionals.find((word) => fs.existsSync(word));
  return { root, base: values.base, mode: values.mode, configFile: values.config, build: { outDir: values.outDir } };
}

// Runs after the project's plugins. Nothing here changes whether a project bundles, or how it looks.
const settings = {
  name: "screenproof",
  enforce: "post",
  config: {
    order: "post",
    handler(config) {
      const build = (config.build ??= {});
      if (build.minify === "terser" && !fs.existsSync(path.join(modules, "terser"))) {
        throw new Error("build.minify is 'terser', which is not among the dependencies.");
      }
      // Navigation reads the names of components and icons in the running app, so scripts stay unminified.
      build.cssMinify ??= build.minify !== false;
      Object.assign(build, { minify: false, sourcemap: false, reportCompressedSize: false, watch: null });
      const outDir = path.resolve(config.root ?? ".", build.outDir ?? "dist");
      if (!outDir.startsWith(scratch + path.sep)) build.outDir = path.join(scratch, "bundle");
    },
  },
  configResolved(config) {
    report.base = config.base;
    report.folder ??= path.resolve(config.root, config.build.outDir);
  },
  writeBundle(output, files) {
    if ("index.html" in files) report.folder = path.resolve(output.dir);
  },
};

async function build() {
  const vite = await import(pathToFileURL(path.join(modules, "vite/dist/node/index.js")));
  const plugins = vite.rolldownVersion ? [settings] : [verbatim(), settings];
  const config = { ...scriptSettings(), logLevel: "error", plugins };
  if (!vite.createBuilder) return vite.build(config);
  // As Vite's own command does from version 6 on.
  return (await vite.createBuilder(config, null)).buildApp();
}

function describe(error) {
  const file = error?.loc?.file ?? error?.id;
  const message = String(error?.message ?? error);
  return (file && !message.includes(path.basename(file)) ? `${file}: ${message}` : message).slice(0, 4000);
}

// Waiting for a helper, such as esbuild, adds its processor time to ours.
function end(helper) {
  helper.ref();
  return helper.kill("SIGKILL") && once(helper, "exit");
}

// Exits without more ado: a plugin may have left a timer or a watcher running.
async function finish(errors) {
  process.on("uncaughtException", () => {});
  fs.writeSync(1, `\nscreenproof-report ${JSON.stringify({ ...report, errors })}\n`);
  await Promise.allSettled(helpers.map(end));
  process.exit(errors.length ? 1 : 0);
}

// Rolldown gathers its errors in one. esbuild has such a list too, but of records that its own message spells out.
const fail = (error) => finish((error?.errors?.[0]?.message ? error.errors : [error]).map(describe));
process.once("uncaughtException", fail);
build().then(() => finish([]), fail);
