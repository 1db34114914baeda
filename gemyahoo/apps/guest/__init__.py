"""The program that runs for a guest's browser: any game, laid out for a hand-held screen."""
