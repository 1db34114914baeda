"""What the readers of sound files raise."""

from gemyahoo.errors import GemYahooError


class BadSound(GemYahooError):
    """A sound file that cannot be played. The message is the reason alone; the caller knows the file."""
