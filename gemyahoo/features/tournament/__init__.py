"""Running a tournament, with its standings."""
