"""The machine we run on; the only package that imports pygame."""
