"""Test cases from metadata, navigation verdicts and visual judging."""
