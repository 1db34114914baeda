"""The program that every game is: its start, its commands, and the wiring of its parts."""
