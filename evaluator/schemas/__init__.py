"""A JSON Schema for each file that we read or write. The copies beside this module are exported from the models."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from evaluator.axes.registry import AXES
from evaluator.experiments.result_file import RunResult
from evaluator.pages.formats import PageRow, PagesSummary
from evaluator.report.folder import Manifest
from evaluator.report.labels import Labels
from evaluator.summary import RunSummary
from screenproof.files import write_atomically
from screenproof.formats.base import Edited
from screenproof.formats.cases import CaseFile
from screenproof.formats.config import Config
from screenproof.formats.experiment import ExperimentConfig, ExperimentStatus
from screenproof.formats.metadata import Metadata
from screenproof.formats.models import ModelsFile
from screenproof.formats.review import ReviewState
from screenproof.layout.elements import Layout
from testgen.navigation.formats import Pins, ScreenMap

SHIPPED = Path(__file__).parent
MODELS: dict[str, type[BaseModel]] = {
    "metadata": Metadata,
    "test_cases": CaseFile,
    "review_state": ReviewState,
    "elements": Layout,
    "pins": Pins,
    "experiment": Config,
    "models": ModelsFile,
    "exp_config": ExperimentConfig,
    "status": ExperimentStatus,
    "screen_map": ScreenMap,
    **{Path(axis.file).stem: axis.result for axis in AXES.values()},
    "summary": RunSummary,
    "result": RunResult,
    "manifest": Manifest,
    "labels": Labels,
    "pages_row": PageRow,
    "pages_summary": PagesSummary,
}


def schema_files() -> dict[str, str]:
    """Each schema's text, by its file name."""
    schemas = {name: model.model_json_schema(schema_generator=_Generator) for name, model in MODELS.items()}
    return {f"{name}.schema.json": json.dumps(it, indent=2, ensure_ascii=False) + "\n" for name, it in schemas.items()}


def export_schemas(folder: Path) -> list[Path]:
    files = {folder / name: text for name, text in schema_files().items()}
    for path, text in files.items():
        write_atomically(path, text)
    return list(files)


class _Generator(GenerateJsonSchema):
    def generate(self, schema: core_schema.CoreSchema, mode: Any = "validation") -> JsonSchemaValue:
        return {"$schema": self.schema_dialect, **super().generate(schema, mode)}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        if issubclass(schema["cls"], Edited):
            for name, field in described.get("properties", {}).items():
                _as_edited(field, optional=name not in described.get("required", ()))
        return described


def _as_edited(field: JsonSchemaValue, optional: bool) -> None:
    """Allow what `Edited` reads: null for an emptied field or item, and a number for text."""
    if field.get("type") == "array":
        _as_edited(field["items"], optional=True)
    notes: dict[str, Any] = {key: field.pop(key) for key in ("description", "default") if key in field}
    forms = field.pop("anyOf", None) or [dict(field)]
    more = [{"type": "number"}] * ({"type": "string"} in forms) + [{"type": "null"}] * optional
    forms += [form for form in more if form not in forms]
    field.clear()
    if all(form.keys() == {"type"} for form in forms) and len(forms) > 1:
        field |= {"type": [form["type"] for form in forms], **notes}
    else:
        field |= {**(forms[0] if len(forms) == 1 else {"anyOf": forms}), **notes}
