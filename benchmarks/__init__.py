"""Measurements of Screenproof itself. Each module runs as `python -m benchmarks.NAME`."""
