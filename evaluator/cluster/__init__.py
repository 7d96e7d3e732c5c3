"""Spreading runs and pages over a Ray cluster that shares no files. Workers call the same functions as a local run."""
