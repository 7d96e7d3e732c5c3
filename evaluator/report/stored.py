"""One run's result files, read once and checked. A file that cannot be read is an error of that axis alone."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar, cast

from pydantic import ValidationError

from evaluator.accessibility.formats import ACCESSIBILITY_FILE
from evaluator.logs.formats import EFFICIENCY_FILE, TRAJECTORY_FILE
from evaluator.quality.formats import QUALITY_FILE
from evaluator.report.legacy import MOBILEFORGE, legacy_files, read_legacy
from evaluator.runs import Run
from evaluator.summary import SUMMARY_FILE, RunSummary
from screenproof.build.formats import RESULT_FILE
from screenproof.errors import InputError
from screenproof.files import digest, read_bytes
from screenproof.formats.base import read_document, validate
from screenproof.formats.results import Outcome, Result
from screenproof.layout.formats import LAYOUT_FILE
from testgen.judging.formats import VISUAL_REPORT_FILE
from testgen.navigation.formats import SCREEN_MAP_FILE, TEST_REPORT_FILE

AXIS_FILES = {
    "build": RESULT_FILE,
    "navigation_test": TEST_REPORT_FILE,
    "navigation_visual": VISUAL_REPORT_FILE,
    "layout": LAYOUT_FILE,
    "project_quality": QUALITY_FILE,
    "efficiency": EFFICIENCY_FILE,
    "trajectory": TRAJECTORY_FILE,
    "accessibility": ACCESSIBILITY_FILE,
}
_FILES = AXIS_FILES | {"screen_map": SCREEN_MAP_FILE, "summary": SUMMARY_FILE}
_SAME_IN_MOBILEFORGE = ("build", "project_quality", "efficiency")
_FILED_OTHERWISE = ("navigation_test", "navigation_visual")
Read = TypeVar("Read", bound=Result)


@dataclass
class StoredRun:
    run: Run
    _contents: dict[str, bytes | None] = field(default_factory=dict)

    def read(self, name: str, model: type[Read]) -> Read | None:
        """None if there is no such file."""
        try:
            result = self._ours(name, model)
            if result is None and name in _FILED_OTHERWISE:
                return cast(Read | None, read_legacy(self.run.eval_dir, name))
        except InputError as error:
            cause = str(error).replace(str(self.run.eval_dir), self.run.eval_dir.name)
            return model(outcome=Outcome.ERROR, reason=cause, versions={})
        return result

    @cached_property
    def summary(self) -> RunSummary:
        return self.read("summary", RunSummary) or RunSummary()

    @cached_property
    def stamp(self) -> str:
        """A hash of the results. The summary is left out, since each evaluation dates it anew."""
        legacy = [(path.name, path.stat().st_mtime_ns) for path in legacy_files(self.run.eval_dir)]
        return digest(legacy, [self._hash(name) for name in _FILES if name != "summary"])

    @property
    def summary_stamp(self) -> str:
        return self._hash("summary")

    def _hash(self, name: str) -> str:
        try:
            return digest(self._content(name))
        except InputError as error:
            return str(error)

    def _ours(self, name: str, model: type[Read]) -> Read | None:
        content = self._content(name)
        if content is None:
            return None
        path = self.run.eval_dir / _FILES[name]
        try:
            result = model.model_validate_json(content)
        except ValidationError:
            document = read_document(path)  # Slower, but it takes a byte-order mark, and names what is wrong.
            if isinstance(document, dict) and "format_version" not in document and name not in _SAME_IN_MOBILEFORGE:
                return None
            result = validate(document, model, str(path))
        if "format_version" in result.model_fields_set:
            return result
        return result.model_copy(update={"versions": MOBILEFORGE}) if name in _SAME_IN_MOBILEFORGE else None

    def _content(self, name: str) -> bytes | None:
        if name not in self._contents:
            path = self.run.eval_dir / _FILES[name]
            self._contents[name] = read_bytes(path) if path.is_file() else None
        return self._contents[name]


def screenshot_path(run: Run, relative: str | None) -> Path | None:
    """A screenshot that a result cites. Results may come from anyone, so it must be a picture within `eval/`."""
    try:
        path = (run.eval_dir / (relative or "")).resolve()
        # A resolved path can lie under `eval_dir` only if that holds no link, which spares resolving it too.
        inside = path.is_relative_to(run.eval_dir) or path.is_relative_to(run.folder.resolve() / run.eval_dir.name)
        return path if inside and path.suffix in (".png", ".jpg") and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None
