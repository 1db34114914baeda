"""What is worked out from finished games: high scores and statistics. It knows no disk."""
