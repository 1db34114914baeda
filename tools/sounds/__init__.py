"""The sources of everything in sounds/."""
