"""From what the steps reported to the stored result."""

from screenproof import __version__
from screenproof.build.formats import BuildResult
from screenproof.build.options import BuildOptions
from screenproof.build.project import Project
from screenproof.build.step import Step, failed
from screenproof.build.store import Store
from screenproof.build.typecheck import TypeCheck, typescript_sources
from screenproof.formats.results import Outcome
from screenproof.machine.node import node_executable, program_version
from screenproof.sandbox import require_sandbox

_TOOLS = ("typescript", "vite", "tailwindcss", "react")


def verdict(types: TypeCheck, bundling: Step, store: Store, options: BuildOptions) -> BuildResult:
    reason = None
    if not bundling.passed:
        reason = f"Does not bundle: {next(iter(bundling.errors), 'Vite gave no reason')}"
    elif types.step.passed is False:
        reason = f"Fails the type check: {types.step.errors[0]}"
    tools = {tool: version for tool in _TOOLS if (version := store.version_of(tool))}
    return BuildResult(
        outcome=Outcome.FAIL if reason else Outcome.PASS,
        reason=reason,
        versions={"screenproof": __version__, "node": program_version(node_executable()).lstrip("v"), **tools},
        settings={"sandbox": "none" if options.trust_projects else require_sandbox()},
        build_passed=reason is None,
        tsc_passed=types.step.passed,
        tsc_errors=types.step.errors,
        tsc_error_count=types.step.error_count,
        tsc_checked_count=types.checked_count,
        tsc_unchecked_files=types.unchecked,
        vite_passed=bundling.passed,
        vite_errors=bundling.errors,
        vite_error_count=bundling.error_count,
        dist_exists=bool(bundling.passed),
        dependencies=store.dependencies,
    )


def unbuildable(project: Project, reason: str) -> BuildResult:
    """For a project that fails before any tool runs."""
    return BuildResult(
        outcome=Outcome.FAIL,
        reason=reason[:500],
        build_passed=False,
        tsc_passed=False if typescript_sources(project) else None,
        vite_passed=False,
        vite_errors=failed([reason]).errors,
        vite_error_count=1,
    )
