"""A project as a whole: its entries, the scripts that they load, and the rest of its sources."""

import posixpath
import re
from dataclasses import dataclass, field

from evaluator.quality.facts import Import, Module, Reference
from evaluator.quality.formats import Finding
from evaluator.quality.pages import Page, read_page
from evaluator.quality.reading import read_module
from evaluator.quality.resolving import Resolver
from evaluator.quality.settings import Settings, read_settings
from evaluator.quality.sources import PAGES, SCRIPTS, STYLE_SHEETS, TYPESCRIPT, Sources
from screenproof.build.project import Project, entry_page

_NOT_THE_APP = re.compile(
    r"(public|build|out|coverage|scripts|tools|server|docs)/.*|(.*/)?(\.|dist/|vendor/).*|.*\.(config|min)\.\w+"
)
_LIKELY_ENTRIES = [re.compile(rf"(src/)?{stem}\.[jt]sx?") for stem in ("main", "index", "App")]
_AS_DATA = re.compile(r"\?(raw|url)\b")


@dataclass
class Program:
    sources: Sources
    settings: Settings
    resolver: Resolver
    pages: dict[str, Page]
    modules: dict[str, Module] = field(default_factory=dict)
    """Every script of the app, loaded or not. A page stands for its inline scripts."""
    style_sheets: list[str] = field(default_factory=list)
    entries: list[str] = field(default_factory=list)
    entry_guessed: bool = False
    loaded: set[str] = field(default_factory=set)
    unresolved: list[Finding] = field(default_factory=list)

    def imported(self, reference: Reference) -> list[Module]:
        return [self.modules[name] for name in self.resolver.files(reference) if name in self.modules]


def read_program(project: Project) -> Program:
    sources = Sources(project.files)
    settings = read_settings(sources)
    pages = {name: read_page(sources.read(name)) for name in _page_names(project, sources)}
    resolver = Resolver(project.files, settings.aliases, posixpath.dirname(next(iter(pages), "")))
    program = Program(sources, settings, resolver, pages)
    for name, page in pages.items():
        module = _read(program, name, page.script)
        module.imports += [Import(Reference(name, specifier=path, line=line)) for path, line in page.addresses]
        scripts = [file for found in module.imports for file in resolver.files(found.source)]
        program.entries += [name] if page.script.strip(b"\n ;") or project.kind == "static" else scripts
    scripts = [name for name in program.entries if name not in pages]
    has_src = project.kind == "vite" and any(name.startswith("src/") for name in scripts or project.files)
    own = [name for name in project.files if _is_source(name, has_src)]
    program.style_sheets = [name for name in own if name.endswith(STYLE_SHEETS)]
    _read_with_imports(program, [*program.modules, *(name for name in own if name.endswith(SCRIPTS))])
    if not any(_loads_a_script(program, name) for name in program.entries):
        program.entries, program.entry_guessed = _guess_entries(program), True
    _load(program)
    program.modules = dict(sorted(program.modules.items()))
    return program


def _is_source(name: str, has_src: bool) -> bool:
    """Whether it counts even if nothing imports it. Beside src/, a script without JSX is taken for tooling."""
    if has_src and name.startswith("src/"):
        return ".min." not in name
    return not _NOT_THE_APP.fullmatch(name) and (not has_src or name.endswith((".jsx", ".tsx")))


def _page_names(project: Project, sources: Sources) -> list[str]:
    pages = [name for name in project.files if name.lower().endswith(PAGES)]
    if project.kind == "static":
        return [name for name in pages if not _NOT_THE_APP.fullmatch(name)]
    entry = entry_page(project.files)
    first = [entry] if entry else [name for name in pages if name.lower().endswith("/index.html")][-1:]
    # Vite bundles further pages only if its configuration lists them.
    config = b"".join(map(sources.read, sources.configs("vite"))).decode(errors="replace")
    listed = set(re.findall(r"""["'`](?:\./)?([^"'`\s]+\.html)""", config))
    return first + [name for name in pages if name in listed and name not in first]


def _read(program: Program, name: str, source: bytes) -> Module:
    try:
        program.modules[name] = read_module(name, source)
    except RecursionError:
        program.sources.skip(name, "its code is nested too deeply")
        program.modules[name] = Module(name, source)
    return program.modules[name]


def _read_with_imports(program: Program, waiting: list[str]) -> None:
    seen = set(waiting)
    while waiting:
        name = waiting.pop()
        module = program.modules.get(name) or _read(program, name, program.sources.read(name))
        for found in module.imports:
            files = program.resolver.files(found.source)
            specifier = found.source.specifier or ""
            is_public = f"public{specifier}" in program.sources.files
            if not files and program.resolver.is_local(specifier) and not is_public:
                message = f"There is no file for '{specifier}'"
                program.unresolved.append(
                    Finding(kind="unresolved_import", file=name, line=found.source.line, message=message)
                )
            for file in files:
                if file not in seen and file.endswith(SCRIPTS) and ".min." not in file:
                    seen.add(file)
                    waiting.append(file)
                elif file.endswith(STYLE_SHEETS) and file not in program.style_sheets:
                    program.style_sheets.append(file)


def _loads_a_script(program: Program, entry: str) -> bool:
    """An inline script that only sets a theme is no entry of an app whose code is all elsewhere."""
    module = program.modules.get(entry)
    if module is None or entry not in program.pages:
        return module is not None
    has_no_files = program.modules.keys() == program.pages.keys()
    return has_no_files or module.mounts or any(program.imported(found.source) for found in module.imports)


def _guess_entries(program: Program) -> list[str]:
    mounting = [name for name, module in program.modules.items() if module.mounts and ".test." not in name]
    named = ([name for name in program.modules if pattern.fullmatch(name)] for pattern in _LIKELY_ENTRIES)
    return sorted(mounting or next(filter(None, named), []))


def _load(program: Program) -> None:
    waiting = [name for name in program.entries if name in program.modules]
    program.loaded.update(waiting)
    while waiting:
        module = program.modules[waiting.pop()]
        keeps_all = program.settings.keeps_unused_imports or not module.file.endswith(TYPESCRIPT)
        used = {reference.binding() for reference in module.references}
        for found in module.imports:
            is_kept = keeps_all or found.bindings is None or not used.isdisjoint(found.bindings)
            if is_kept and not found.types_only and not _AS_DATA.search(found.source.specifier or ""):
                fresh = {other.file for other in program.imported(found.source)} - program.loaded
                program.loaded |= fresh
                waiting += fresh
