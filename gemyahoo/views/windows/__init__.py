"""A game's windows, and where they lie."""
