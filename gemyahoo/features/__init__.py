"""What a program offers beside the game itself. Each part is given only what it needs."""
