"""Accessibility of each screen, by axe-core."""
