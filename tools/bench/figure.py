"""One line of the report."""

Figure = tuple[str, float, float, str]
"""What was measured, our figure, the baseline from the same run, and their unit."""
