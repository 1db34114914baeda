"""What is remembered between games, as values: scores, statistics, people and links. It knows no disk."""
