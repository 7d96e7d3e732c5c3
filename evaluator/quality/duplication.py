"""JSX that was copied where a component would do."""

from collections.abc import Sequence

from evaluator.quality.facts import Module
from evaluator.quality.formats import Duplication, Finding, ratio

MIN_CLONE_ELEMENTS = 5


def measure_duplication(own: Sequence[Module], findings: list[Finding]) -> Duplication | None:
    total = sum(element.size for module in own for element in module.elements)
    if not total:
        return None
    originals: dict[int, str] = {}
    copied_shapes = set()
    copied = 0
    for module in own:
        waiting = module.elements[::-1]
        while waiting:
            element = waiting.pop()
            if element.size < MIN_CLONE_ELEMENTS:
                continue
            if original := originals.get(element.shape):
                copied += element.size
                copied_shapes.add(element.shape)
                message = f"These {element.size} elements repeat those at {original}"
                findings.append(Finding(kind="duplicated_jsx", file=module.file, line=element.line, message=message))
            else:
                originals[element.shape] = f"{module.file}:{element.line}"
                waiting += reversed(element.children)
    return Duplication(
        jsx_elements=total,
        duplicated_elements=copied,
        duplicated_jsx_rate=ratio(copied, total),
        clone_groups=len(copied_shapes),
    )
