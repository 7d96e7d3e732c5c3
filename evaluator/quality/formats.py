"""`project_quality.json`. Paths start at the project's root, and a rate with nothing to divide by is null."""

from typing import Literal

from screenproof.formats.base import Record
from screenproof.formats.results import Result

QUALITY_FILE = "project_quality.json"

FindingKind = Literal[
    "dead_component",
    "unreachable_file",
    "unresolved_import",
    "unused_type",
    "type_escape",
    "near_duplicate_colors",
    "duplicated_jsx",
    "large_component",
    "complex_function",
    "syntax_error",
    "skipped_file",
]


def ratio(part: float, whole: float, digits: int = 3) -> float | None:
    return round(part / whole, digits) if whole else None


class Finding(Record):
    kind: FindingKind
    file: str
    line: int
    message: str


class Scale(Record):
    total_loc: int = 0
    """Non-blank lines, comments included, without what `set_apart` holds."""
    code_loc: int = 0
    """The same without the lines that hold only a comment."""
    all_loc: int = 0
    """Non-blank lines with the UI kit and the scaffold, as MobileForge counts."""
    file_count: int = 0
    avg_loc_per_file: float | None = None
    max_file_loc: int = 0
    max_file_path: str | None = None
    directory_distribution: dict[str, int] = {}


class ComponentUse(Record):
    used_by: int
    """How many live components and other definitions refer to it."""
    render_sites: int = 0
    """How many places in them do."""
    file: str
    line: int = 1


class ComponentReuse(Record):
    component_count: int = 0
    page_count: int = 0
    """Live components that routes show."""
    shared_component_count: int = 0
    """Components other than the root and the pages."""
    component_reuse_rate: float | None = None
    dead_component_rate: float | None = None
    dead_components: list[str] = []
    max_reuse_count: int = 0
    max_reuse_component: str | None = None
    details: dict[str, ComponentUse] = {}
    """The shared components, by name. Namesakes are numbered: `Row`, `Row#2`."""


class ImportGraph(Record):
    entries: list[str] = []
    entry_guessed: bool = False
    """No page loads a script of the project, so the entry was taken from the code."""
    modules: list[str] = []
    """The scripts that the entries load, directly or not. Imports of types alone load nothing."""
    unreachable_files: list[str] = []


class TypeSystem(Record):
    type_definition_count: int = 0
    type_usage_rate: float | None = None
    unused_types: list[str] = []
    strict: bool | None = None
    """Null without TypeScript sources."""
    escapes: dict[str, int] = {}
    """By kind."""
    escape_count: int = 0
    escapes_per_kloc: float | None = None
    untyped_files: int = 0
    """JavaScript sources."""


class ValueScale(Record):
    """The values that a project uses for one kind of measure."""

    distinct: int = 0
    usages: int = 0
    on_scale_share: float | None = None
    """The share of the distinct values that are steps of the theme, not literals."""
    values: dict[str, int] = {}


class DesignConsistency(Record):
    unique_color_classes: int = 0
    total_color_usages: int = 0
    color_token_consistency: float | None = None
    """MobileForge's measure. It rises when code is pasted; `token_score` does not."""
    token_score: float | None = None
    """From 0 to 1."""
    distinct_colors: int = 0
    near_duplicate_colors: list[list[str]] = []
    color_sources: dict[str, int] = {}
    """Usages by how they are given: palette, theme, variable, constant, arbitrary, inline, stylesheet or content."""
    theme_colors: int = 0
    css_variables: int = 0
    spacing: ValueScale = ValueScale()
    font_size: ValueScale = ValueScale()
    radius: ValueScale = ValueScale()
    spacing_consistency_cv: float | None = None
    navigation_consistency: float | None = None


class Duplication(Record):
    jsx_elements: int = 0
    duplicated_elements: int = 0
    duplicated_jsx_rate: float | None = None
    clone_groups: int = 0


class Complexity(Record):
    avg_component_loc: float | None = None
    max_component_loc: int = 0
    large_components: int = 0
    function_count: int = 0
    avg_complexity: float | None = None
    max_complexity: int = 0
    complex_functions: int = 0


class ApartGroup(Record):
    files: list[str] = []
    loc: int = 0
    component_count: int = 0
    used_component_count: int = 0


class SetApart(Record):
    """Code that the model did not write, or that is no part of the app."""

    ui_kit: ApartGroup = ApartGroup()
    scaffold: ApartGroup = ApartGroup()
    generated: ApartGroup = ApartGroup()
    tests: ApartGroup = ApartGroup()


class QualityResult(Result):
    """A group is null where there is nothing to measure."""

    scale: Scale | None = None
    component_reuse: ComponentReuse | None = None
    type_system: TypeSystem | None = None
    design_consistency: DesignConsistency | None = None
    duplication: Duplication | None = None
    complexity: Complexity | None = None
    import_graph: ImportGraph | None = None
    set_apart: SetApart | None = None
    findings: list[Finding] = []
    findings_omitted: int = 0
    """How many more there are, past the limit for each kind."""
