"""From runs to stored results. `batch.evaluate` is the way in."""
