"""Hints, the coach, reviews and statistics."""
