"""The axes, one module each. `base` says what an axis is, and `registry` lists them."""
