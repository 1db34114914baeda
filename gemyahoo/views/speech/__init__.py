"""A table put into sentences, for the window's screen reader and a guest's alike."""
