"""Files as such: one atomic write, locks, JSON, and what to say when they fail."""
