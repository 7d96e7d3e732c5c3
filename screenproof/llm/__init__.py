"""One client for every model provider, and what its calls cost."""
