"""Ground truth from something that runs: a project, a live site or saved pages."""
