"""Ground truth from screenshots or a live app."""
