"""The README and the docs, read for their commands and links."""

import re
import shlex
from pathlib import Path

from markdown_it import MarkdownIt

REPOSITORY = Path(__file__).parents[2]
PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md")), *REPOSITORY.glob("output/*/README.md")]
TOOLS = ("evaluator", "testgen", "annotator")


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text())


def spans(page, kind):
    return [span for block in blocks(page) for span in block.children or () if span.type == kind]


def shell_lines(page):
    """Each command of the page's `sh` blocks, as words."""
    text = "".join(block.content for block in blocks(page) if block.type == "fence" and block.info == "sh")
    lines = text.replace("\\\n", " ").replace("&&", "\n").splitlines()
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def tool_and_arguments(words):
    """None for a command that is not one of ours."""
    if words[:2] == ["python", "-m"]:
        words = words[2:]
    elif words[:1] == ["screenproof"]:
        words = words[1:] if words[1:2] and words[1] in TOOLS else ["evaluator", *words[1:]]
    return (words[0], words[1:]) if words and words[0] in TOOLS else None


def anchors(page):
    """As GitHub makes them from the headings."""
    parts = blocks(page)
    headings = [parts[index + 1] for index, block in enumerate(parts) if block.type == "heading_open"]
    texts = ("".join(span.content for span in heading.children) for heading in headings)
    return {re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-") for text in texts}
