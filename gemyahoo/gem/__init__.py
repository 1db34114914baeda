"""A small GEM that knows nothing of dice."""
