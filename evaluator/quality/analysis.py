"""Every maintainability measure of one project."""

import gc
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from evaluator.quality.apart import files_apart
from evaluator.quality.duplication import measure_duplication
from evaluator.quality.formats import Finding, ImportGraph, QualityResult, SetApart
from evaluator.quality.linking import Linker
from evaluator.quality.program import Program, read_program
from evaluator.quality.rendering import Rendering, trace_rendering
from evaluator.quality.reuse import measure_reuse, navigation_consistency
from evaluator.quality.size import measure_complexity, measure_scale
from evaluator.quality.sources import TooMuchCode, count_lines
from evaluator.quality.tokens.consistency import measure_design
from evaluator.quality.type_system import measure_types
from screenproof.build.project import find_project
from screenproof.formats.results import Outcome

MAX_FINDINGS_OF_A_KIND = 200
_NO_SOURCES = {"missing": "no project was produced", "prebuilt": "the project is a bundle without its sources"}


@contextmanager
def _collector_paused() -> Iterator[None]:
    """All the facts live until the end, and searching them for garbage would add a fifth to the time."""
    if not gc.isenabled():  # Whoever paused it, perhaps in another thread, starts it again.
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def analyse_project(run_dir: Path) -> QualityResult:
    """Reads the project's files and runs none of them, so it needs neither packages nor a build."""
    project = find_project(run_dir)
    if reason := project.refusal or _NO_SOURCES.get(project.kind):
        return QualityResult(outcome=Outcome.NOT_APPLICABLE, reason=reason)
    try:
        program = read_program(project)
        if foreign := _foreign_component(program):
            return QualityResult(
                outcome=Outcome.NOT_APPLICABLE, reason=f"only React is read, and the app loads {foreign}"
            )
        return _analyse(program, counts_pages=project.kind == "static")
    except TooMuchCode as error:
        return QualityResult(outcome=Outcome.NOT_APPLICABLE, reason=str(error))


def _foreign_component(program: Program) -> str | None:
    imports = (found for name in sorted(program.loaded) for found in program.modules[name].imports)
    files = (file for found in imports for file in program.resolver.files(found.source))
    return next((file for file in files if file.endswith((".vue", ".svelte"))), None)


def _analyse(program: Program, counts_pages: bool) -> QualityResult:
    linker = Linker(program)
    rendering = trace_rendering(program, linker)
    apart = files_apart(program)
    # The page of a bundled project is a shell, unless the app itself is written there.
    counted = [
        name for name, found in program.modules.items() if counts_pages or found.mounts or name not in program.pages
    ]
    lines = {name: count_lines(program.sources.read(name)) for name in counted}
    own = {name: program.modules[name] for name in counted if name not in apart and lines[name]}
    result = QualityResult(set_apart=_set_apart(apart, lines, rendering))
    findings = list(program.unresolved)
    if own:
        modules = list(own.values())
        result.scale = measure_scale(lines, modules)
        # Without an entry, nothing tells the living from the dead.
        result.component_reuse = measure_reuse(rendering, own, findings) if program.entries else None
        result.type_system = measure_types(program, linker, modules, findings)
        result.design_consistency = measure_design(program, apart, findings)
        result.design_consistency.navigation_consistency = navigation_consistency(rendering)
        result.duplication = measure_duplication(modules, findings)
        result.complexity = measure_complexity(modules, rendering.components, findings)
        result.import_graph = _import_graph(program, list(own), findings) if program.entries else None
        findings += [
            Finding(kind="syntax_error", file=name, line=found.error_line, message="Code near here may be miscounted")
            for name, found in own.items()
            if found.error_line
        ]
    else:
        result.outcome, result.reason = Outcome.NOT_APPLICABLE, "the project has no code of its own"
    _keep_findings(result, findings + program.sources.skipped)
    return result


def _set_apart(apart: Mapping[str, str], lines: Mapping[str, int], rendering: Rendering) -> SetApart:
    groups = SetApart()
    for name in sorted(apart):
        group = getattr(groups, apart[name])
        group.files.append(name)
        group.loc += lines.get(name, 0)
    for component in rendering.components:
        if component.file in apart:
            group = getattr(groups, apart[component.file])
            group.component_count += 1
            group.used_component_count += component in rendering.live
    return groups


def _import_graph(program: Program, own: list[str], findings: list[Finding]) -> ImportGraph:
    # A file of types is never loaded, and yet is in use.
    named = set(program.loaded)
    waiting = list(named)
    while waiting:
        imports = program.modules[waiting.pop()].imports
        fresh = {module.file for found in imports for module in program.imported(found.source)} - named
        named |= fresh
        waiting += fresh
    unreachable = [name for name in own if name not in named and not name.endswith(".d.ts")]
    message = "No chain of imports leads here from the entry"
    findings += [Finding(kind="unreachable_file", file=name, line=1, message=message) for name in unreachable]
    return ImportGraph(
        entries=program.entries,
        entry_guessed=program.entry_guessed,
        modules=sorted(program.loaded - program.pages.keys()),
        unreachable_files=unreachable,
    )


def _keep_findings(result: QualityResult, findings: list[Finding]) -> None:
    counts = Counter[str]()
    for finding in sorted(findings, key=lambda finding: (finding.kind, finding.file, finding.line)):
        counts[finding.kind] += 1
        if counts[finding.kind] <= MAX_FINDINGS_OF_A_KIND:
            result.findings.append(finding)
    result.findings_omitted = len(findings) - len(result.findings)
