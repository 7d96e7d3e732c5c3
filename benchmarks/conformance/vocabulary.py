"""The words that apps are invented from, and the templates that they are written with."""

import re
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

Language = Literal["en", "zh"]
TEMPLATES = Path(__file__).with_name("templates")


@cache
def vocabulary() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("vocabulary.yaml").read_bytes()))


@cache
def templates() -> Environment:
    return Environment(loader=FileSystemLoader(TEMPLATES), undefined=StrictUndefined, autoescape=select_autoescape())


def spoken(term: str, language: Language) -> str:
    return term.split("|")[language == "zh"]


def word(key: str, language: Language) -> str:
    return spoken(vocabulary()["words"][key], language)


def snake_case(term: str) -> str:
    return re.sub(r"\W+", "_", spoken(term, "en").lower())


def pinyin(term: str) -> str:
    return term.split("|")[2]
