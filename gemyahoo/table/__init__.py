"""A game being played. It knows no screen."""
