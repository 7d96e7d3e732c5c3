"""How consistently a project uses colours and sizes."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping

from evaluator.quality.formats import DesignConsistency, Finding, ValueScale, ratio
from evaluator.quality.program import Program
from evaluator.quality.sources import line_at
from evaluator.quality.tokens.colors import near_pairs, palette
from evaluator.quality.tokens.theme import read_theme, style_sheet
from evaluator.quality.tokens.usages import Usage, UsageReader

FAULTS_THAT_HALVE = 20
COLORS_ALLOWED = 20
_SIZES = ("spacing", "font_size", "radius")
_MOBILEFORGE_COLOR = re.compile(r"(?:bg|text|border|ring|fill|stroke)-(black|white|transparent|[a-z]+-\d{2,3})")
_MOBILEFORGE_SPACING = re.compile(r"(?:p|m|gap|space)-(?:[xy]-)?(\d{1,6})")


def measure_design(program: Program, apart: Container[str], findings: list[Finding]) -> DesignConsistency:
    theme = read_theme(program)
    reader = UsageReader(theme)
    literals = [(name, module.literals) for name, module in program.modules.items() if name not in apart]
    literals += [(name, page.literals) for name, page in program.pages.items()]
    found = [(use, name, one.offset) for name, some in literals for one in some for use in reader.in_literal(one)]
    for name in program.style_sheets:
        if name not in apart:
            found += [(use, name, at) for use, at in reader.in_css(style_sheet(program, name), "stylesheet")]
    counts = Counter(usage for usage, _, _ in found)
    design = [usage for usage in counts if usage.source != "content"]
    colors = {usage.value for usage in design if usage.kind == "color"}
    twins = _near_duplicates(design)
    places = {usage.value: (name, offset) for usage, name, offset in reversed(found) if usage.source != "content"}
    for group in _groups(twins):
        name, offset = places[group[-1]]
        message = f"{', '.join(group)} are too close to tell apart"
        line = line_at(program.modules[name].source if name in program.modules else program.sources.read(name), offset)
        findings.append(Finding(kind="near_duplicate_colors", file=name, line=line, message=message))
    result = _mobileforge_measures("\n".join(one.text for _, some in literals for one in some))
    result.token_score = _token_score(design, colors, {color for pair in twins for color in pair})
    result.distinct_colors = len(colors)
    result.near_duplicate_colors = _groups(twins)
    result.color_sources = dict(Counter(usage.source for usage, _, _ in found if usage.kind == "color").most_common())
    result.theme_colors = sum(kind == "color" for kind, _ in theme.entries)
    result.css_variables = len(theme.variables)
    result.spacing, result.font_size, result.radius = (_scale(counts, kind) for kind in _SIZES)
    return result


def _mobileforge_measures(strings: str) -> DesignConsistency:
    matches = _MOBILEFORGE_COLOR.finditer(strings)
    classes = [found[0] for found in matches if found[1] in palette() or found[1] == "transparent"]
    steps = [int(step) for step in _MOBILEFORGE_SPACING.findall(strings)]
    return DesignConsistency(
        unique_color_classes=len(set(classes)),
        total_color_usages=len(classes),
        color_token_consistency=ratio(len(classes) - len(set(classes)), len(classes), 2),
        spacing_consistency_cv=ratio(statistics.pstdev(steps), statistics.fmean(steps), 2) if steps else None,
    )


def _token_score(usages: list[Usage], colors: set[str], twinned: set[str]) -> float | None:
    """It counts distinct faults and never uses, so no added code can raise it."""
    if not usages:
        return None
    loose = {(usage.kind, usage.value) for usage in usages if not usage.is_token}
    loose_colors = sum(kind == "color" for kind, _ in loose)
    color_faults = loose_colors + len(twinned) + max(0, len(colors) - COLORS_ALLOWED)
    halves = (FAULTS_THAT_HALVE / (FAULTS_THAT_HALVE + faults) for faults in (color_faults, len(loose) - loose_colors))
    return round(statistics.fmean(halves), 3)


def _near_duplicates(usages: Iterable[Usage]) -> list[tuple[str, str]]:
    """White beside gray-50 is a step of one scale. Gray-100 beside slate-100 is a slip."""
    colors = {usage.value for usage in usages if usage.kind == "color" and usage.value.startswith("#")}
    families = defaultdict(set)
    for name, value in palette().items():
        families[value].add(name.partition("-")[0])

    def is_step(first: str, second: str) -> bool:
        ours, theirs = families[first], families[second]
        return bool(ours and theirs and (ours & theirs or (ours | theirs) & {"white", "black"}))

    return [pair for pair in near_pairs(colors) if not is_step(*pair)]


def _groups(pairs: Iterable[tuple[str, str]]) -> list[list[str]]:
    groups: dict[str, set[str]] = {}
    for first, second in pairs:
        if second not in groups.get(first, ()):
            merged = groups.get(first, {first}) | groups.get(second, {second})
            groups.update(dict.fromkeys(merged, merged))
    return sorted(sorted(group) for color, group in groups.items() if color == min(group))


def _scale(counts: Mapping[Usage, int], kind: str) -> ValueScale:
    usages = [usage for usage in counts if usage.kind == kind and usage.source != "content"]
    values = Counter[str]()
    for usage in usages:
        values[usage.value] += counts[usage]
    loose = {usage.value for usage in usages if not usage.is_token}
    return ValueScale(
        distinct=len(values),
        usages=values.total(),
        on_scale_share=ratio(len(values) - len(loose), len(values)),
        values=dict(values.most_common()),
    )
