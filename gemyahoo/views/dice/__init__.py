"""The five dice, with their buttons and the status."""
