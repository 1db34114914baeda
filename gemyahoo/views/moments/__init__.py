"""The short shows that follow a move."""
