"""Generating runs from apps × models × harnesses, and filing runs that were made elsewhere."""
