"""Finding the project in a run's folder, and telling its own files from what tools left around them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from screenproof.build.fault import ProjectFault
from screenproof.build.formats import ProjectKind
from screenproof.build.listing import list_files
from screenproof.errors import HarnessError
from screenproof.files import content_digest, digest

_MAX_ROOT_DEPTH = 3
_LEFT_ANYWHERE = re.compile(
    r"node_modules|__MACOSX|__pycache__|\._.*|\.DS_Store|Thumbs\.db|.*\.(log|tsbuildinfo)"
    r"|\.(git|designforge|screenproof|claude|codex|gemini|cache|vite|next|turbo|yarn|npm|pnpm-store|venv|idea|vscode)"
)
_LEFT_AT_TOP = re.compile(r"eval|human-eval|logs|screenproof\.pins\.yaml|(status|metrics|result)\.json|[^/]*\.jsonl")
_LOADS_SOURCES = re.compile(rb"""<script\b[^<>]*\bsrc=["'][^"'<>:]*\.(tsx?|jsx)["']""")
_NEEDS_BUNDLING = (".ts", ".tsx", ".jsx", ".vue", ".svelte")


@dataclass(frozen=True)
class Project:
    root: Path
    kind: ProjectKind
    files: Mapping[str, Path] = field(default_factory=dict)
    """Each file's real place, by its path from the root. Of a prebuilt project, the root is its dist/."""
    skipped_links: tuple[str, ...] = ()
    refusal: str | None = None
    """The limit that it is past. No files are listed then."""

    def fingerprint(self) -> str:
        return digest(self.kind, self.refusal, self.skipped_links, content_digest(self.files))


def project_fingerprint(run_dir: Path) -> str:
    """A hash of the project's own files. Results, logs, installed packages and the run's place play no part."""
    return find_project(run_dir).fingerprint()


def find_project(run_dir: Path) -> Project:
    if not run_dir.is_dir():
        return Project(run_dir, "missing")
    try:
        listing = list_files(run_dir, _is_left_over)
        kind, prefix = _locate(listing.files)
    except ProjectFault as fault:
        return Project(run_dir, "vite", refusal=f"The project {fault}.")
    except OSError as error:
        raise HarnessError(f"{error.filename}: cannot read: {error.strerror}") from error
    if kind == "missing":
        return Project(run_dir, kind, skipped_links=tuple(listing.skipped_links))
    files = _below(prefix, listing.files)
    if kind == "vite":
        files = {name: path for name, path in files.items() if not name.startswith("dist/")}
    return Project(run_dir / prefix, kind, files, tuple(listing.skipped_links))


def entry_page(files: Mapping[str, Path]) -> str | None:
    """index.html in any letter case, or the only page at the top."""
    pages = [name for name in files if "/" not in name and name.lower().endswith((".html", ".htm"))]
    named = [name for name in pages if name.lower() == "index.html"]
    return named[-1] if named else pages[0] if len(pages) == 1 else None


def _is_left_over(name: str) -> bool:
    return bool(_LEFT_AT_TOP.fullmatch(name) or _LEFT_ANYWHERE.fullmatch(name.rpartition("/")[2]))


def _below(prefix: str, files: Mapping[str, Path]) -> dict[str, Path]:
    return {name.removeprefix(prefix): path for name, path in files.items() if name.startswith(prefix)}


def _folders_with(file_name: str, files: Mapping[str, Path]) -> list[str]:
    """As prefixes, shallowest first."""
    paths = (PurePosixPath(name) for name in files if name.count("/") <= _MAX_ROOT_DEPTH)
    prefixes = [str(path).removesuffix(path.name) for path in paths if path.name.lower() == file_name]
    return sorted(prefixes, key=lambda prefix: prefix.count("/"))


def _locate(files: Mapping[str, Path]) -> tuple[ProjectKind, str]:
    sources = {name: path for name, path in files.items() if "/dist/" not in f"/{name}"}
    pages = _folders_with("index.html", sources)
    built = [prefix for prefix in _folders_with("index.html", files) if prefix not in pages]
    packages = _folders_with("package.json", sources)
    written = [name for name in sources if ".config." not in name and not name.endswith(".d.ts")]
    has_code = any(name.endswith(_NEEDS_BUNDLING) for name in written)
    has_scripts = has_code or any(name.endswith(".js") for name in written)
    if built and not has_scripts and (not pages or built[0].startswith(f"{pages[0]}dist/")):
        return "prebuilt", built[0]
    for prefix in packages:
        manifest = files.get(f"{prefix}package.json")
        if manifest and b'"vite"' in manifest.read_bytes():
            return "vite", prefix
    if pages and _runs_as_it_is(_below(pages[0], sources), has_code):
        return "static", pages[0]
    if built and not has_code:
        return "prebuilt", built[0]
    if has_code or packages or pages:
        return "vite", next(iter(packages + pages), "")
    return ("static", "") if entry_page(files) else ("missing", "")


def _runs_as_it_is(files: Mapping[str, Path], has_code: bool) -> bool:
    """A page may compile its own JSX in the browser, with Babel from a CDN."""
    page = files[entry_page(files) or "index.html"].read_bytes()
    return b"text/babel" in page or not (has_code or _LOADS_SOURCES.search(page))
