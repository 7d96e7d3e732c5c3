"""Drafting metadata from the screenshots alone, with no model."""
