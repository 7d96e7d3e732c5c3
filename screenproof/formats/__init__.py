"""The files that users keep, as Pydantic models."""
