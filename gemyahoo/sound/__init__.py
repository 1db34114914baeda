"""The Atari's sound hardware, rendered to plain sample arrays."""
