"""The rules of every game: pure values, on the standard library alone."""
