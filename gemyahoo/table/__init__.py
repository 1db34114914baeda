"""What both games share on screen."""
