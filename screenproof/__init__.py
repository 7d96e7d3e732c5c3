"""Shared ground: formats, cache, building, the browser, layout scores and the model client."""

__version__ = "0.1.0"
