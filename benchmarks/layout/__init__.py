"""How well and how fast layouts are scored. `pages` is a folder in the shape of Design2Code's test set."""
