"""Colours and sizes: where they are written, and how many of them are design tokens."""
