"""The static site: one page, its scripts, and the data and pictures that they load."""
