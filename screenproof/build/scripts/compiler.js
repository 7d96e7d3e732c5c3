// Type-checks one project after another as `tsc` would, parsing the packages' declaration files only once.
// Argument: the typescript package. Each line of input is a request, and is answered with a line of JSON.
// No code of a project runs here, and nothing that the compiler makes of one is kept for the next.
const path = require("node:path");
const { createInterface } = require("node:readline");

const ts = require(path.join(process.argv[2], "lib/typescript.js"));
const settingsKey = ts.createDocumentRegistry().getKeyForCompilationSettings;
const MOST_FILES_KEPT = 3000;
const parsed = new Map();

function sharingPackages(host, options, packages) {
  // Where a project's aliases point has no bearing on how a file is parsed and bound.
  const settings = settingsKey({ ...options, pathsBasePath: undefined });
  const getSourceFile = (name, how, ...rest) => {
    if (!name.startsWith(packages + path.sep) || !/\.d\.[cm]?ts$/.test(name)) {
      return host.getSourceFile(name, how, ...rest);
    }
    const key = `${settings}|${how.impliedNodeFormat}|${name}`;
    if (!parsed.get(key)) parsed.set(key, host.getSourceFile(name, how, ...rest));
    return parsed.get(key);
  };
  return { ...host, getSourceFile, jsDocParsingMode: ts.JSDocParsingMode?.ParseForTypeErrors };
}

function systemFor({ scratch, root, packages }, write) {
  // A file left anywhere else could be read by the next project's check.
  const inside =
    (act) =>
    (name, ...rest) =>
      path.resolve(root, name).startsWith(scratch + path.sep) ? act(name, ...rest) : undefined;
  const writers = ["writeFile", "createDirectory", "deleteFile", "setModifiedTime"];
  return {
    ...ts.sys,
    ...Object.fromEntries(writers.map((name) => [name, inside(ts.sys[name])])),
    write,
    getCurrentDirectory: () => root,
    getExecutingFilePath: () => path.join(packages, "node_modules/typescript/lib/tsc.js"),
  };
}

function checkAlone({ config, flags, packages }, system, report) {
  const reader = { ...system, onUnRecoverableConfigFileDiagnostic: report };
  const found = ts.getParsedCommandLineOfConfigFile(config, { ...flags, noEmit: true }, reader);
  if (!found) return ts.ExitStatus.DiagnosticsPresent_OutputsSkipped;
  const { fileNames: rootNames, options, projectReferences } = found;
  const host = sharingPackages(ts.createIncrementalCompilerHost(options, system), options, packages);
  const configFileParsingDiagnostics = ts.getConfigFileParsingDiagnostics(found);
  const program = ts.createProgram({ rootNames, options, projectReferences, host, configFileParsingDiagnostics });
  return ts.emitFilesAndReportErrorsAndGetExitStatus(program, report, (line) => system.write(`${line}\n`));
}

function checkWithReferences({ config, flags, packages }, system, report) {
  const create = (rootNames, options, host, ...rest) =>
    ts.createEmitAndSemanticDiagnosticsBuilderProgram(
      rootNames,
      options,
      sharingPackages(host, options, packages),
      ...rest,
    );
  const host = ts.createSolutionBuilderHost(system, create, report, () => {});
  host.jsDocParsingMode = ts.JSDocParsingMode?.ParseForTypeErrors;
  return ts.createSolutionBuilder(host, [config], { ...flags, force: true }).build();
}

function answer(request) {
  if (parsed.size > MOST_FILES_KEPT) parsed.clear();
  let output = "";
  const system = systemFor(request, (text) => (output += text));
  const check = request.followsReferences ? checkWithReferences : checkAlone;
  process.chdir(request.root);
  const status = check(request, system, ts.createDiagnosticReporter(system, false));
  process.chdir("/");
  return { status, output };
}

createInterface(process.stdin).on("line", (line) => console.log(JSON.stringify(answer(JSON.parse(line)))));
