"""Triple Yahoo, the Atari ST game."""
