"""Finding a project's screens, and judging its taps."""
