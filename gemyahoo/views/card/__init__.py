"""The score card."""
