"""Telling the app's own code from a copied UI kit, untouched scaffold files, generated code and tests."""

import json
import re
from functools import cache
from pathlib import Path, PurePosixPath

from evaluator.quality.program import Program
from evaluator.quality.sources import SCRIPTS, STYLE_SHEETS
from screenproof.files import digest

_SCAFFOLD = Path(__file__).parent.with_name("scaffold")
_KNOWN = Path(__file__).with_name("known_files.json")
_GENERATED = re.compile(r".*\.(gen|generated)\.\w+")
_TESTS = re.compile(r".*\.(test|spec|stories)\.\w+|(.*/)?(__tests__/.*|__mocks__/.*|setupTests\.\w+)")
_KIT_PACKAGES = ("@radix-ui/", "radix-ui", "@base-ui", "class-variance-authority")
_KIT_STYLE = re.compile(rb"React\.(forwardRef|ComponentProps)")
_KIT_HELPERS = re.compile(r"(.*/)?(hooks/use-(toast|mobile)|lib/utils)\.[jt]sx?")


def files_apart(program: Program) -> dict[str, str]:
    """The name of its group in `SetApart`, for each file that is not the app's own."""
    groups = dict.fromkeys(_ui_kit(program), "ui_kit")
    for name in (*program.modules, *program.style_sheets):
        if name not in program.pages and file_print(program.sources.read(name)) in _scaffold_prints():
            groups[name] = "scaffold"
        elif _GENERATED.fullmatch(name):
            groups[name] = "generated"
        elif _TESTS.fullmatch(name) and name not in program.loaded:
            groups[name] = "tests"
    return groups


def file_print(content: bytes) -> str:
    """The same after a formatter has been over the file."""
    return digest(content.translate(None, b" \t\r\n;,'\"()"))[:12]


@cache
def _known() -> dict[str, list[str]]:
    return {key: words.split() for key, words in json.loads(_KNOWN.read_bytes()).items()}


@cache
def _scaffold_prints() -> frozenset[str]:
    ours = [path for path in (_SCAFFOLD / "src").rglob("*") if path.name.endswith(SCRIPTS + STYLE_SHEETS)]
    return frozenset([*_known()["vite_template_prints"], *(file_print(path.read_bytes()) for path in ours)])


def _ui_kit(program: Program) -> list[str]:
    """Models write a `components/ui` of their own too, so the folder's name is not enough."""
    in_folder = [name for name in program.modules if PurePosixPath(name).parent.name == "ui"]
    stock = [name for name in in_folder if PurePosixPath(name).stem in _known()["shadcn_names"]]
    signed = [name for name in in_folder if _is_signed(program, name, has_stock_name=name in stock)]
    if not signed and not (stock and "components.json" in program.sources.files):
        return []
    helpers = [name for name in program.modules if _KIT_HELPERS.fullmatch(name)]
    return [
        *signed,
        *stock,
        *(name for name in helpers if "/use-" in name or {*program.modules[name].exports} == {"cn"}),
    ]


def _is_signed(program: Program, name: str, has_stock_name: bool) -> bool:
    module = program.modules[name]
    uses_packages = any((found.source.specifier or "").startswith(_KIT_PACKAGES) for found in module.imports)
    merges_classes = "cn" in module.scope
    if has_stock_name:
        return uses_packages or merges_classes
    has_slots = any(literal.key == "data-slot" for literal in module.literals)
    return merges_classes and (has_slots or (uses_packages and bool(_KIT_STYLE.search(module.source))))
