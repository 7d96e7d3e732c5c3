"""Navigation verdicts measured on generated projects whose right answers are known by construction."""
