"""Classic Yahoo."""
