"""The base of every stored model, and reading and writing them as JSON or YAML."""

import json
import re
from collections import Counter
from collections.abc import Hashable
from pathlib import Path
from typing import Any, Self, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from screenproof.errors import InputError
from screenproof.files import read_bytes, write_atomically

Stored = TypeVar("Stored", bound=BaseModel)
_PROBLEMS_SHOWN = 5


class Record(BaseModel):
    """Something that we store. Unknown keys survive a read and a write."""

    model_config = ConfigDict(extra="allow", use_attribute_docstrings=True, defer_build=True)


class Edited(Record):
    """Something that people and other tools edit: an emptied field may be null, and text may be a number."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_means_default(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        tidied = dict(data)
        for name, field in cls.model_fields.items():
            value = data.get(name, ...)
            if value is None and not field.is_required() and type(None) not in get_args(field.annotation):
                tidied[name] = field.get_default(call_default_factory=True)
            elif isinstance(value, list):
                tidied[name] = [item for item in value if item is not None]
        return tidied


class GroundTruth(Edited):
    """A key of ours in another style is refused: kept as an unknown one, it would quietly take cases away."""

    @model_validator(mode="after")
    def _no_restyled_keys(self) -> Self:
        for key in self.model_extra or ():
            for name in type(self).model_fields.keys() - self.model_fields_set:
                if re.sub(r"[\W_]", "", key.lower()) == name.replace("_", ""):
                    raise ValueError(f"'{key}' is not read; did you mean {name}?")
        return self


class _UniqueKeyLoader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        _unique([(key.value, None) for key, _ in node.value if isinstance(key, yaml.ScalarNode) and key.value != "<<"])
        return super().construct_mapping(node, deep)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Both parsers would keep the last of two equal keys, and lose the first without a word."""
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError(f"it has the key '{Counter(key for key, _ in pairs).most_common(1)[0][0]}' twice in one place")
    return mapping


def load(path: Path, model: type[Stored]) -> Stored:
    """Read a JSON or YAML file, or raise an InputError that names the file and the field."""
    return validate(read_document(path), model, str(path))


def read_document(path: Path) -> Any:
    content = read_bytes(path)
    try:
        if path.suffix.lower() in (".yaml", ".yml"):
            _refuse_no_break_spaces(content)
            document = yaml.load(content, _UniqueKeyLoader)
            return {} if document is None else document
        return json.loads(content, object_pairs_hook=_unique)
    except RecursionError as error:
        raise InputError(f"{path}: nested too deeply") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text (byte {error.start}); save it as UTF-8") from error
    except (ValueError, yaml.YAMLError) as error:
        raise InputError(f"{path}: cannot be parsed: {_where_and_why(error)}") from error


def _refuse_no_break_spaces(content: bytes) -> None:
    """In text copied from a web page they look like spaces, but YAML takes them for part of a key."""
    if found := re.search(rb"^ *(?:-|[\w.-]+:)?\xc2\xa0", content, re.MULTILINE):
        line = content.count(b"\n", 0, found.start()) + 1
        raise ValueError(f"line {line} has a no-break space where a plain one belongs")


def _where_and_why(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        found = error.doc[error.pos :].strip().partition("\n")[0][:30]
        return f"{error}, at {found!r}" if found else f"{error}: the file ends too early"
    if isinstance(error, yaml.MarkedYAMLError) and (mark := error.problem_mark):
        return f"{error.problem}: line {mark.line + 1} column {mark.column + 1}"
    return str(error)


def validate(document: Any, model: type[Stored], source: str) -> Stored:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        problems = [
            f"{'.'.join(map(str, item['loc'])) or 'top level'}: {item['msg'].removeprefix('Value error, ')}"
            for item in error.errors()
        ]
        more = f" (and {len(problems) - _PROBLEMS_SHOWN} more)" if len(problems) > _PROBLEMS_SHOWN else ""
        raise InputError(f"{source}: {'; '.join(problems[:_PROBLEMS_SHOWN])}{more}") from error


def to_json(record: BaseModel) -> str:
    """An edited file keeps the keys that it had; any other gets every field."""
    document = record.model_dump(mode="json", by_alias=True, exclude_unset=isinstance(record, Edited))
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def save(path: Path, record: BaseModel) -> None:
    write_atomically(path, to_json(record))


def reviewed_twin(path: Path) -> Path:
    return path.with_suffix(".reviewed.json")


def prefer_reviewed(path: Path) -> Path:
    """`X.reviewed.json` where it exists, else `X.json`."""
    return reviewed_twin(path) if reviewed_twin(path).exists() else path
