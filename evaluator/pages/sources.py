"""The pairs of pages to score, from two files, two folders or a JSONL manifest, one pair at a time."""

import json
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from screenproof.errors import InputError
from screenproof.files import is_clutter
from screenproof.images import IMAGE_SUFFIXES

HTML_SUFFIXES = frozenset({".html", ".htm"})
MANIFEST_SUFFIXES = frozenset({".jsonl", ".ndjson"})
MAX_MANIFEST_LINE_BYTES = 64 * 2**20


@dataclass(frozen=True)
class PagePair:
    id: str
    reference: Path | str
    """A file, or HTML."""
    generated: Path | str | None
    """A file, or a model's answer. None if there is none."""
    folder: Path | None = None
    """Where HTML from a manifest finds its pictures."""


@dataclass(frozen=True)
class Fields:
    id: str = "id"
    reference: str = "reference"
    generated: str = "generated"


def find_pairs(
    reference: Path | None,
    generated: Path | None,
    manifest: Path | None = None,
    fields: Fields | None = None,
    prefer_images: bool = False,
) -> Iterator[PagePair]:
    if reference and not manifest and reference.suffix.lower() in MANIFEST_SUFFIXES:
        reference, manifest = None, reference
    if manifest:
        return read_manifest(manifest, fields or Fields(), reference, generated)
    if not reference or not generated:
        raise InputError("Give --reference and --generated, or --manifest.")
    return pair_paths(reference, generated, prefer_images)


def pair_paths(reference: Path, generated: Path, prefer_images: bool = False) -> Iterator[PagePair]:
    """Two files, or two folders whose files are paired by name. `prefer_images` decides between a.html and a.png."""
    for path in (reference, generated):
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
    if reference.is_file():
        page = _pages_in(generated).get(_name(reference.stem)) if generated.is_dir() else generated
        yield PagePair(_printable(reference.stem), reference, page)
        return
    if not generated.is_dir():
        raise InputError(f"{generated}: must be a folder, since the reference is one")
    html, images, pages = _pages_in(reference), _pages_in(reference, IMAGE_SUFFIXES), _pages_in(generated)
    # Beside HTML files, an image is one of their pictures unless a page carries its name.
    images = {name: image for name, image in images.items() if not html or name in html or name in pages}
    references = html | images if prefer_images else images | html
    if not references:
        raise InputError(f"{reference}: holds no HTML file and no image")
    if not references.keys() & pages.keys():
        raise InputError(f"{generated}: holds no HTML file with the name of a reference in {reference}")
    for name, file in sorted(references.items()):
        yield PagePair(name, file, pages.get(name))


def read_manifest(
    manifest: Path, fields: Fields, references: Path | None = None, generated: Path | None = None
) -> Iterator[PagePair]:
    """A field holds HTML, or a path from its folder, which is the manifest's unless one is given.

    With a folder of generated pages, a row needs no field for its page: it is found by the row's id or reference.
    """
    for folder in (references, generated):
        if folder and not folder.is_dir():
            raise InputError(f"{folder}: must be a folder when a manifest is given")
    pages = _pages_in(generated) if generated else {}
    for number, row in _rows(manifest):
        where = f"{manifest}, line {number}"
        reference = _value(row, fields.reference, where, references or manifest.parent)
        if reference is None:
            raise InputError(f"{where}: '{fields.reference}' is empty")
        fallback = reference.stem if isinstance(reference, Path) else str(number)
        name = _printable(fallback if row.get(fields.id) is None else str(row[fields.id]))
        if generated and fields.generated not in row:
            page: Path | str | None = pages.get(_name(name)) or pages.get(_name(fallback))
        else:
            page = _value(row, fields.generated, where, generated or manifest.parent)
        yield PagePair(name, reference, page, references or manifest.parent)


def _rows(manifest: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    if not manifest.is_file():
        raise InputError(f"{manifest}: no such file")
    with manifest.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_MANIFEST_LINE_BYTES), b""), start=1):
            if len(line) == MAX_MANIFEST_LINE_BYTES:
                raise InputError(f"{manifest}, line {number}: longer than {MAX_MANIFEST_LINE_BYTES // 2**20} MB")
            try:
                text = line.decode("utf-8-sig").strip()
                row = json.loads(text) if text else None
            except UnicodeDecodeError as error:
                raise InputError(f"{manifest}, line {number}: not UTF-8 text; save it as UTF-8") from error
            except (ValueError, RecursionError) as error:
                raise InputError(f"{manifest}, line {number}: not JSON on one line: {error}") from error
            if isinstance(row, dict):
                yield number, row
            elif text:
                raise InputError(f"{manifest}, line {number}: must be a JSON object")


def _value(row: dict[str, Any], field: str, where: str, folder: Path) -> Path | str | None:
    if field not in row:
        raise InputError(f"{where}: has no field '{field}'. Its fields are: {', '.join(list(row)[:20])}")
    value = row[field]
    if not isinstance(value, str | None):
        raise InputError(f"{where}: '{field}' must be a path or HTML, as a string")
    if not value or not value.strip():
        return None
    name = value.strip().replace("\\", "/")
    is_path = "<" not in name and "\0" not in name and Path(name).suffix.lower() in HTML_SUFFIXES | IMAGE_SUFFIXES
    return folder / name if is_path else value


def _pages_in(folder: Path, suffixes: frozenset[str] = HTML_SUFFIXES) -> dict[str, Path]:
    """By name, through subfolders too. `a/index.html` goes by `a`."""
    found: dict[str, Path] = {}
    for file in sorted(folder.rglob("*")):
        inner = file.relative_to(folder)
        if file.suffix.lower() in suffixes and file.is_file() and not any(map(is_clutter, inner.parts)):
            is_index = inner.stem.lower() == "index" and len(inner.parts) > 1
            name = _name((inner.parent if is_index else inner.with_suffix("")).as_posix())
            if name in found:
                raise InputError(f"{file}: has the same name as {found[name].name}, so neither can be paired")
            found[name] = file
    return found


def _name(text: str) -> str:
    return _printable(unicodedata.normalize("NFC", text).lower())


def _printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()
