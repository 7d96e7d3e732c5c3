"""Bundling with the project's own Vite and its own configuration."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from screenproof.build.bundles import Bundle, keep_bundle
from screenproof.build.fault import ProjectFault
from screenproof.build.listing import list_files
from screenproof.build.manifest import Manifest
from screenproof.build.options import BuildOptions
from screenproof.build.project import Project
from screenproof.build.step import Step, failed, stopped_at
from screenproof.build.store import Store
from screenproof.build.workspace import SCRIPTS, Workspace, workspace

_REPORT_MARK = "screenproof-report "


@dataclass(frozen=True)
class Bundling:
    step: Step
    bundle: Bundle | None = None


class _Report(BaseModel):
    """The last line that bundle.js prints. The project's code runs in that process, so none of it is trusted."""

    folder: str = ""
    base: str = "/"
    errors: list[str] = []


async def bundle(project: Project, manifest: Manifest, store: Store, options: BuildOptions) -> Bundling:
    if store.version_of("vite") is None:
        return Bundling(failed(["vite is not among the project's dependencies."]))
    with workspace(project, store, options) as place:
        done = await place.node(SCRIPTS / "bundle.js", store.modules, json.dumps(_script_arguments(manifest)))
        if done.exceeded:
            return Bundling(stopped_at(done.exceeded))
        report = _read_report(done.output)
        if report and report.errors:
            return Bundling(failed(place.readable_lines("\n".join(report.errors)), count=len(report.errors)))
        if report is None or done.status:
            lines = [f"Vite ended early, with status {done.status}.", *place.readable_lines(done.output)]
            return Bundling(failed(lines, count=1, stopped=True))
        try:
            return Bundling(Step(True), await keep_bundle(_written(place, Path(report.folder)), report.base))
        except ProjectFault as fault:
            return Bundling(failed([f"The bundle {fault}."]))


def _script_arguments(manifest: Manifest) -> list[str]:
    """The words after `vite build` in the build script, which may name a root, config, mode or base."""
    command = re.search(r"\bvite build\b([^&|;<>$`]*)", manifest.build_script[:2000])
    return [re.sub("[\"']", "", word) for word in command[1].split()] if command else []


def _read_report(output: str) -> _Report | None:
    try:
        return _Report.model_validate_json(output.rpartition(_REPORT_MARK)[2].partition("\n")[0])
    except ValidationError:
        return None


def _written(place: Workspace, folder: Path) -> dict[str, Path]:
    try:
        inside = folder.resolve().is_relative_to(place.scratch)
        files = list_files(folder).files if inside else {}
    except (OSError, ValueError, RuntimeError):
        files = {}
    if "index.html" not in files:
        raise ProjectFault("has no index.html")
    if not all(os.access(path, os.R_OK) for path in files.values()):
        raise ProjectFault("has files that cannot be read")
    return files
