"""Trains the computer players: `python -m tools.train GAME`."""
