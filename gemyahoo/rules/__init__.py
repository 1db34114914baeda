"""The rules of both games: pure values, on the standard library alone."""
