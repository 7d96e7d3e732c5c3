"""An MHTML archive as one HTML file that needs nothing else."""

import base64
import email
import html
import re
from email.message import Message
from urllib.parse import urljoin

from screenproof.errors import InputError

_SHEET_LINK = re.compile(r"""<link\b[^>]*?\bhref="([^"]*)"[^>]*>""", re.IGNORECASE)
_MEDIA = re.compile(r'\bmedia="[^"]*"')
_SOURCE = re.compile(r'''\b(src|poster|background)="([^"]*)"''', re.IGNORECASE)
_CSS_URL = re.compile(r"""url\((?:&quot;|["'])?(?!data:|#)([^)"']*?)(?:&quot;|["'])?\)""")
_CHARSET = re.compile(r"<meta\b[^>]*charset[^>]*>|<base\b[^>]*>", re.IGNORECASE)
_MAX_DEPTH = 4
# What a resource that the archive lacks becomes, so that the page asks for nothing.
_NOTHING = "data:,"


def self_contained(archive: bytes, name: str) -> str:
    parts = list(email.message_from_bytes(archive).walk())
    pages = [part for part in parts if part.get_content_type() == "text/html"]
    if not pages:
        raise InputError(f"{name}: not an MHTML archive of a page")
    return _Inliner(parts).page(pages[0], 0)


class _Inliner:
    def __init__(self, parts: list[Message]) -> None:
        self._parts = {_location(part): part for part in parts}
        self._parts |= {f"cid:{part['content-id'].strip('<>')}": part for part in parts if part["content-id"]}

    def page(self, part: Message, depth: int) -> str:
        here = _location(part)

        def sheet(link: re.Match[str]) -> str:
            target = self._find(html.unescape(link[1]), here)
            if target is None or target.get_content_type() != "text/css":
                return ""
            media = _MEDIA.search(link[0])
            rules = self._rules(target, here, depth).replace("</", r"<\/")
            return f"<style{f' {media[0]}' if media else ''}>{rules}</style>"

        text = _CHARSET.sub("", _text(part))
        text = _SOURCE.sub(lambda found: f'{found[1]}="{self._data(html.unescape(found[2]), here, depth)}"', text)
        text = _CSS_URL.sub(lambda found: f"url({self._data(html.unescape(found[1]), here, depth)})", text)
        text = _SHEET_LINK.sub(sheet, text)
        return re.sub(r"<head\b[^>]*>", lambda head: f'{head[0]}<meta charset="utf-8">', text, count=1)

    def _rules(self, part: Message, page: str, depth: int) -> str:
        here = page if _location(part).startswith("cid:") else _location(part)
        return _CSS_URL.sub(lambda found: f"url({self._data(found[1], here, depth)})", _text(part))

    def _find(self, address: str, here: str) -> Message | None:
        try:
            return self._parts.get(address) or self._parts.get(urljoin(here, address))
        except ValueError:
            return None

    def _data(self, address: str, here: str, depth: int) -> str:
        if address.startswith("data:"):
            return html.escape(address)
        part = self._find(address, here)
        if part is None or depth >= _MAX_DEPTH:
            return _NOTHING
        kind = part.get_content_type()
        if kind == "text/html":
            body = self.page(part, depth + 1).encode()
        else:
            body = self._rules(part, here, depth + 1).encode() if kind == "text/css" else _bytes(part)
        return f"data:{html.escape(kind)};base64,{base64.b64encode(body).decode()}"


def _location(part: Message) -> str:
    return "".join(str(part["content-location"] or "").split())


def _bytes(part: Message) -> bytes:
    body = part.get_payload(decode=True)
    return body if isinstance(body, bytes) else b""


def _text(part: Message) -> str:
    """Chromium writes a page in the encoding that the page declared, and names that only inside it."""
    body = _bytes(part)
    declared = re.search(rb"""charset[= ]["']?([\w-]+)""", body[:2048])
    encoding = part.get_content_charset() or (declared[1].decode() if declared else "utf-8")
    try:
        return body.decode(encoding, errors="replace")
    except LookupError as error:
        raise InputError(f"{_location(part)}: is in the unknown encoding {encoding}") from error
