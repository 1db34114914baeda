"""Finished games: the archive, and the files that follow from it."""
