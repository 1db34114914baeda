"""The root of every error that is meant for the player's eyes."""


class GemYahooError(Exception):
    """Something the player can mend. The message is one line that names the cause."""
