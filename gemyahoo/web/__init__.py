"""A guest's browser as one more machine under GEM. It knows nothing of dice."""
