"""Reading, writing and hashing files."""

import hashlib
import json
import re
import uuid
from collections.abc import Mapping
from pathlib import Path

from screenproof.errors import HarnessError, InputError

MAX_DOCUMENT_BYTES = 64 * 2**20


def read_bytes(path: Path, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path}: larger than the limit of {limit // 2**20} MB")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text (byte {error.start}); save it as UTF-8") from error


def write_atomically(path: Path, content: bytes | str) -> None:
    """Leave `path` whole or as it was, whatever interrupts the write."""
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise HarnessError(f"{path}: cannot write: {error.strerror}") from error


def digest(*parts: object) -> str:
    """A stable hash of bytes and JSON-like values."""
    hasher = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else json.dumps(part, sort_keys=True, default=str).encode()
        hasher.update(len(data).to_bytes(8) + data)
    return hasher.hexdigest()[:32]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def content_digest(files: Mapping[str, Path | str]) -> str:
    hashes = {}
    for name, path in files.items():
        try:
            hashes[name] = file_digest(Path(path))
        except OSError as error:
            raise HarnessError(f"{path}: cannot read: {error.strerror}") from error
    return digest(hashes)


def file_stem(name: str) -> str:
    """A file name for text from users or models. Different names stay different, also where case is ignored."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,119}", name):
        return name
    readable = re.sub(r"[^\w-]+", "_", name)[:40]
    return f"{readable}-{digest(name)[:8]}"


def is_clutter(name: str) -> bool:
    """Hidden files, and what archivers leave behind."""
    return name.startswith(".") or name == "__MACOSX"


def storable(text: str) -> str:
    """Text that JSON can hold. A file name that is not UTF-8, as from an old zip, has its odd bytes spelt out."""
    return re.sub("[\ud800-\udfff]", lambda match: f"%{ord(match[0]) & 0xFF:02X}", text)
