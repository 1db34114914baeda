"""Whom the About dialogs credit."""

INDEPENDENT = "This program has no connection to the owners of the Atari and Yahtzee trademarks."

CREDITS = (
    "Triple Yahoo was written by Stuart Denman (1994), TopYahtzee by Miljenko Vranković (1995).",
    "This is an independent re-creation, with no connection to the owners of the "
    "Atari and Yahtzee trademarks.",
)
