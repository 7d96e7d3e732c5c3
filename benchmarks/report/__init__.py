"""Benchmarks of the report: its speed, and the coverage of its intervals."""
