"""The first screen, which offers the games and the screens."""
