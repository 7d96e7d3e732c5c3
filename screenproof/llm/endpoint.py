"""From a model's name to its provider, address, key and limits."""

import os
import re
from dataclasses import dataclass, field

from screenproof.errors import InputError
from screenproof.formats.models import ModelEntry, Models, Provider, find_entry

# The SDKs insist on a key, and would otherwise send the provider's own to whichever server this is.
_NO_KEY = "none"
# Servers that need no key are given a word in its place, which may well occur in a reply.
_STAND_IN_KEY = re.compile(r".{,7}|[A-Za-z]{,15}")
_MB = 10**6


@dataclass(frozen=True)
class Service:
    key_variables: tuple[str, ...]
    url_variables: tuple[str, ...]
    own_models: str
    """A pattern for the names that need no prefix."""
    max_image_side: int
    max_image_bytes: int
    max_request_bytes: int


SERVICES: dict[Provider, Service] = {
    "openai": Service(
        ("OPENAI_API_KEY",), ("OPENAI_API_BASE", "OPENAI_BASE_URL"), r"gpt-|o\d", 2048, 20 * _MB, 50 * _MB
    ),
    "gemini": Service(
        ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        ("GEMINI_API_BASE", "GOOGLE_GEMINI_BASE_URL"),
        "gemini-",
        3072,
        20 * _MB,
        20 * _MB,
    ),
    "anthropic": Service(
        ("ANTHROPIC_API_KEY",), ("ANTHROPIC_API_BASE", "ANTHROPIC_BASE_URL"), "claude-", 1568, 5 * _MB, 32 * _MB
    ),
}


@dataclass(frozen=True)
class Endpoint:
    provider: Provider
    model: str
    """The name that the server knows."""
    entry: ModelEntry
    base_url: str | None = field(repr=False)
    key: str = field(repr=False)

    @property
    def service(self) -> Service:
        return SERVICES[self.provider]

    @property
    def max_image_side(self) -> int:
        return self.entry.max_image_side or self.service.max_image_side

    def without_secrets(self, text: str) -> str:
        """Servers echo keys in their complaints, and an address can hold a password."""
        hidden = text if _STAND_IN_KEY.fullmatch(self.key) else text.replace(self.key, "[key]")
        login = re.search(r"//([^/]+)@", self.base_url or "")
        return hidden.replace(login[1], "[login]") if login else hidden


def resolve_endpoint(name: str, models: Models, *, needs_key: bool = True) -> Endpoint:
    entry = find_entry(name, models)
    provider, model = _split_name(name, entry)
    service = SERVICES[provider]
    base_url = entry.base_url or _first_set(service.url_variables)
    if base_url and not re.fullmatch(r"https?://\S+", base_url):
        raise InputError(
            f"{' or '.join(service.url_variables)} must be an address that starts with http:// or https://"
        )
    if entry.api_key_env:
        variables: tuple[str, ...] = (entry.api_key_env,)
    else:
        variables = () if entry.base_url else service.key_variables
    key = _read_key(name, variables) if variables and needs_key else _NO_KEY
    return Endpoint(provider, model, entry, base_url, key)


def _split_name(name: str, entry: ModelEntry) -> tuple[Provider, str]:
    prefix, _, rest = name.partition("/")
    for provider in SERVICES:
        if prefix == provider and rest:
            return provider, rest
    if entry.provider or entry.base_url:
        return entry.provider or "openai", name
    for provider, service in SERVICES.items():
        if re.match(service.own_models, name):
            return provider, name
    raise InputError(
        f"model '{name}': no provider is known for it. Name it as openai/<model> (also for any compatible server), "
        "gemini/<model> or anthropic/<model>, or give it a base_url in models.yaml"
    )


def _read_key(name: str, variables: tuple[str, ...]) -> str:
    key = _first_set(variables)
    if key is None:
        raise InputError(
            f"model '{name}' needs a key: set {' or '.join(variables)} (to any word, for a server that asks for none)"
        )
    if not re.fullmatch(r"[!-~]+", key):
        raise InputError(f"{' or '.join(variables)} holds a space or a character outside ASCII; copy the key again")
    return key


def _first_set(variables: tuple[str, ...]) -> str | None:
    return next(filter(None, (os.environ.get(variable, "").strip() for variable in variables)), None)
