"""The HTML in a model's answer."""

import re

_FENCE = re.compile(r"(`{3,}|~{3,})[ \t]*([\w+-]*)[ \t]*\r?\n?")
_TAG = re.compile(r"<[a-zA-Z][\w-]*[\s/>]")
_START = re.compile(r"<!doctype\s+html|<html[\s>]", re.IGNORECASE)
_PAGE_LANGUAGES = ("html", "htm", "xhtml", "xml", "")


def extract_html(answer: str) -> str | None:
    """The last whole document in a fence, or else the longest fenced markup, or else the bare markup. None if none.

    Reasoning before `</think>` is passed over, and a fence that was cut off counts up to the end.
    """
    answer = answer.rpartition("</think>")[2].strip()
    if not _START.match(answer):
        blocks = [code for language, code in _fenced(answer) if language in _PAGE_LANGUAGES and _TAG.search(code)]
        documents = [code for code in blocks if _START.search(code)]
        if blocks:
            return documents[-1] if documents else max(blocks, key=len)
    start = _START.search(answer) or _TAG.search(answer)
    if start is None:
        return None
    ends = [end.end() for end in re.finditer("</html>", answer, re.IGNORECASE)]
    return answer[start.start() : ends[-1] if ends else None]


def _fenced(answer: str) -> list[tuple[str, str]]:
    blocks = []
    position = 0
    while opening := _FENCE.search(answer, position):
        end = answer.find(opening[1], opening.end())
        end = len(answer) if end < 0 else end
        blocks.append((opening[2].lower(), answer[opening.end() : end].strip()))
        position = end + len(opening[1])
    return blocks
