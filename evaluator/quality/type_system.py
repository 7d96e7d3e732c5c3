"""Types that are defined and used, and escapes from the type system."""

from collections import Counter
from collections.abc import Sequence

from evaluator.quality.facts import Module
from evaluator.quality.formats import Finding, TypeSystem, ratio
from evaluator.quality.linking import Linker
from evaluator.quality.program import Program
from evaluator.quality.sources import TYPESCRIPT, count_lines


def measure_types(program: Program, linker: Linker, own: Sequence[Module], findings: list[Finding]) -> TypeSystem:
    typed = [module for module in own if module.file.endswith(TYPESCRIPT)]
    untyped = sum(module.file not in program.pages for module in own) - len(typed)
    if not typed:
        return TypeSystem(untyped_files=untyped)
    used = _used_types(program, linker)
    defined = [(module.file, name, line) for module in typed for name, line in module.types.items()]
    unused = [(file, name, line) for file, name, line in defined if (file, name) not in used]
    escapes = [(module.file, kind, line) for module in typed for kind, line in module.escapes]
    if program.settings.strict is False:
        escapes.append((program.settings.strict_at[0], "strict off", program.settings.strict_at[1]))
    findings += [
        Finding(kind="unused_type", file=f, line=line, message=f"{name} is never used") for f, name, line in unused
    ]
    findings += [Finding(kind="type_escape", file=file, line=line, message=kind) for file, kind, line in escapes]
    return TypeSystem(
        type_definition_count=len(defined),
        type_usage_rate=ratio(len(defined) - len(unused), len(defined), 2),
        unused_types=sorted(name for _, name, _ in unused),
        strict=program.settings.strict,
        escapes=dict(Counter(kind for _, kind, _ in escapes).most_common()),
        escape_count=len(escapes),
        escapes_per_kloc=ratio(1000 * len(escapes), sum(count_lines(module.source) for module in typed), 2),
        untyped_files=untyped,
    )


def _used_types(program: Program, linker: Linker) -> set[tuple[str, str]]:
    used, homeless = set(), set()
    for module in program.modules.values():
        for names in module.type_references:
            if home := linker.type_home(module, names):
                used.add(home)
            elif names[0] not in module.scope:
                homeless.add(names[-1])
    # A global type, or one named as `import("./types").Song`, is known by its name alone.
    return used | {
        (module.file, name) for module in program.modules.values() for name in module.types.keys() & homeless
    }
