"""A screen put into sentences, for a screen reader."""
