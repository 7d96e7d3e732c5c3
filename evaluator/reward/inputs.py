"""Completions and references, in the forms that trainers and datasets hand over."""

import io
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from evaluator.pages.completions import extract_html
from evaluator.pages.documents import MAX_PAGE_BYTES, Document
from evaluator.pages.scorer import Original
from evaluator.pages.sources import HTML_SUFFIXES
from screenproof.cache import cache_root
from screenproof.errors import InputError
from screenproof.files import digest, write_atomically


def as_document(completion: object, assets: Path | None) -> Document | None:
    """None if the completion holds no page."""
    text = _text_of(completion)
    html = extract_html(text) if len(text) <= MAX_PAGE_BYTES else None
    return Document.of_text(html, assets) if html else None


def as_original(reference: object, assets: Path | None) -> Original:
    if isinstance(reference, list | tuple) and len(reference) == 1:
        # TRL's `images` column holds a list for each prompt.
        reference = reference[0]
    if isinstance(reference, Mapping):
        # An image column that `datasets` has not decoded.
        reference = reference.get("bytes") or reference.get("path")
    if isinstance(reference, str) and "<" in reference:
        return Document.of_text(reference, assets)
    if isinstance(reference, str | Path) and reference:
        file = Path(reference)
        return Document.of_file(file) if file.suffix.lower() in HTML_SUFFIXES else file
    if isinstance(reference, Image.Image):
        encoded = io.BytesIO()
        reference.convert("RGBA").save(encoded, "PNG", compress_level=1)
        reference = encoded.getvalue()
    if not isinstance(reference, bytes):
        raise InputError(f"A reference must be HTML, a path, an image or an image's bytes, not {reference!r:.80}")
    file = cache_root() / "reference-images" / digest(reference)
    if not file.is_file() or file.read_bytes() != reference:
        write_atomically(file, reference)
    return file


def _text_of(completion: object) -> str:
    """Of a string, or of the last answer in a conversation."""
    if isinstance(completion, Mapping):
        return _text_of(completion.get("content") or completion.get("text"))
    if isinstance(completion, list | tuple):
        messages = [part for part in completion if isinstance(part, Mapping) and "role" in part]
        answers = [message for message in messages if message["role"] == "assistant"]
        return "".join(map(_text_of, answers[-1:] if messages else completion))
    if not isinstance(completion, str | None):
        raise InputError(f"A completion must be text or a list of messages, not {completion!r:.80}")
    return completion or ""
