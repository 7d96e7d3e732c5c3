"""Lines of code, the size of components, and the complexity of functions."""

from collections import Counter
from collections.abc import Mapping, Sequence

from evaluator.quality.facts import Definition, Module
from evaluator.quality.formats import Complexity, Finding, Scale, ratio
from evaluator.quality.sources import count_lines

LARGE_COMPONENT_LINES = 200
COMPLEX_FUNCTION_PATHS = 15


def measure_scale(lines: Mapping[str, int], own: Sequence[Module]) -> Scale:
    """`lines` has every source, also those that are set apart."""
    counts = {module.file: lines[module.file] for module in own if module.file in lines}
    comment_lines = sum(count_lines(module.source) - _code_lines(module) for module in own if module.comments)
    longest = max(counts, key=counts.__getitem__)
    folders = Counter({"pages": 0, "components": 0, "other": 0})
    folders.update(next((step for step in name.split("/") if step in folders), "other") for name in counts)
    return Scale(
        total_loc=sum(counts.values()),
        code_loc=sum(counts.values()) - comment_lines,
        all_loc=sum(lines.values()),
        file_count=len(counts),
        avg_loc_per_file=ratio(sum(counts.values()), len(counts), 1),
        max_file_loc=counts[longest],
        max_file_path=longest,
        directory_distribution=dict(folders),
    )


def _code_lines(module: Module) -> int:
    source, kept, position = module.source, [], 0
    for start, end in module.comments:
        is_braced = source[start - 1 : start] == b"{" and source[end : end + 1] == b"}"
        kept += [source[position : start - is_braced], b"\n" * source.count(b"\n", start, end)]
        position = end + is_braced
    return count_lines(b"".join([*kept, source[position:]]))


def measure_complexity(own: Sequence[Module], components: Sequence[Definition], findings: list[Finding]) -> Complexity:
    lines = {module.file: module.source.split(b"\n") for module in own}
    sizes = {
        found: sum(1 for line in lines[found.file][found.line - 1 : found.last_line] if line.strip())
        for found in components
        if found.file in lines
    }
    large = [
        Finding(kind="large_component", file=found.file, line=found.line, message=f"{found.name} has {size} lines")
        for found, size in sizes.items()
        if size > LARGE_COMPONENT_LINES
    ]
    paths = [function.complexity for module in own for function in module.functions]
    tangled = [
        Finding(
            kind="complex_function",
            file=module.file,
            line=function.line,
            message=f"{function.name or 'A function'} has a cyclomatic complexity of {function.complexity}",
        )
        for module in own
        for function in module.functions
        if function.complexity > COMPLEX_FUNCTION_PATHS
    ]
    findings += large + tangled
    return Complexity(
        avg_component_loc=ratio(sum(sizes.values()), len(sizes), 1),
        max_component_loc=max(sizes.values(), default=0),
        large_components=len(large),
        function_count=len(paths),
        avg_complexity=ratio(sum(paths), len(paths), 2),
        max_complexity=max(paths, default=0),
        complex_functions=len(tangled),
    )
