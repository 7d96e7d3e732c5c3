"""The axes, the pipeline that runs them, and reports."""
