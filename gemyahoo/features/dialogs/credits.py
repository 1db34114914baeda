"""Whom the About dialogs credit."""

from gemyahoo.language import Phrase

INDEPENDENT = Phrase("This program has no connection to the owners of the Atari and Yahtzee trademarks.")

CREDITS = (
    Phrase("Triple Yahoo was written by Stuart Denman (1994), TopYahtzee by Miljenko Vranković (1995)."),
    Phrase(
        "This is an independent re-creation, with no connection to the owners of the "
        "Atari and Yahtzee trademarks."
    ),
)
