"""`models.yaml`: each model's endpoint, key variable, limits and prices."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, RootModel, model_validator

from screenproof.formats.base import Edited, load
from screenproof.formats.metadata import Keyword

MODELS_FILE = "models.yaml"

Provider = Literal["openai", "gemini", "anthropic"]
Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]

_OTHER_TOOLS_KEYS = {
    "api_key": "api_key_env, with the name of a variable that holds the key",
    **dict.fromkeys(("api_base", "endpoint", "url"), "base_url"),
}


class ModelEntry(Edited):
    provider: Annotated[Provider | None, Keyword] = None
    """The protocol to speak when the model is named without a prefix."""
    base_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    """Its own endpoint, which gets only the key that `api_key_env` names."""
    api_key_env: str | None = Field(default=None, pattern=r"^[A-Z_][A-Z0-9_]*$")
    """The name of the environment variable that holds its key. Never the key itself."""
    max_tokens: int = Field(default=8192, gt=0)
    """The most that one reply may hold, reasoning included."""
    max_concurrency: int | None = Field(default=None, gt=0)
    timeout_sec: float = Field(default=300, gt=0, allow_inf_nan=False)
    max_image_side: int | None = Field(default=None, ge=64)
    """In pixels. Larger images are scaled down."""
    supports_images: bool | None = None
    structured_output: bool = True
    """Turn this off for a server that rejects a JSON Schema in the request. Replies are checked either way."""
    temperature: float | None = Field(default=None, ge=0, le=2)
    reasoning_effort: Annotated[Effort | None, Keyword] = None
    input_price: Price | None = None
    """In US dollars for a million tokens, like the other prices."""
    output_price: Price | None = None
    cache_reads_price: Price | None = None
    cache_writes_price: Price | None = None

    @model_validator(mode="after")
    def _no_stray_keys(self) -> Self:
        """A misspelt `base_url` would send the screenshots to another server than the one meant."""
        for key in self.model_extra or {}:
            if key in _OTHER_TOOLS_KEYS:
                raise ValueError(f"'{key}' is not read; use {_OTHER_TOOLS_KEYS[key]}")
            if close := difflib.get_close_matches(key.lower(), ModelEntry.model_fields, n=1, cutoff=0.8):
                raise ValueError(f"'{key}' is not read; did you mean {close[0]}?")
        return self

    @model_validator(mode="after")
    def _both_prices(self) -> Self:
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("give both input_price and output_price, or neither")
        return self


Models = Mapping[str, ModelEntry]


class ModelsFile(RootModel[dict[str, ModelEntry | None]]):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)


def load_models(path: Path = Path(MODELS_FILE)) -> dict[str, ModelEntry]:
    """The file's entries by name. The file is optional."""
    entries = load(path, ModelsFile).root if path.exists() else {}
    return {name: entry or ModelEntry() for name, entry in entries.items()}


def find_entry(model: str, models: Models) -> ModelEntry:
    """The entry of exactly this name, with or without its provider prefix. `gpt-5` never serves `gpt-5-mini`."""
    names = (model, model.partition("/")[2], model.rpartition("/")[2])
    return next((models[name] for name in names if name in models), ModelEntry())


def model_tag(model: str) -> str:
    """The short name that results file a model under: `acme/owl:7b` gives `owl-7b`."""
    return model.rpartition("/")[2].replace(":", "-").replace(" ", "-")
