"""All that the page says by itself, when the Atari's screen can't say it."""

from gemyahoo.language import Phrase

LABELS = {
    # Translators: read aloud, for the group of buttons with which a guest plays.
    "moves": Phrase("Moves"),
    "cards": Phrase("Score Cards"),
    "your_name": Phrase("Your Name"),
    "language": Phrase("Language"),
    "cancel": Phrase("CANCEL"),
    "ok": Phrase("OK"),
}

NOTICES = {
    "connecting": {"heading": Phrase("Connecting"), "words": Phrase("Looking for the table...")},
    "reconnecting": {
        "heading": Phrase("Reconnecting"),
        "words": Phrase("The table can't be reached. Are you on your host's Wi-Fi? This page keeps trying."),
    },
    "refused": {
        "heading": Phrase("No Connection"),
        "words": Phrase(
            "The table answers, but this browser can't connect to it. "
            "Ask your host for the link with another address, or try another browser."
        ),
    },
    "unfit": {
        "heading": Phrase("Can't Start"),
        "words": Phrase(
            "This browser has not run the game's script. It may be too old, "
            "or have JavaScript turned off. Reload the page, or open the link in another browser."
        ),
    },
    # One for each `Farewell` from 4000 on.
    "unknown": {
        "heading": Phrase("No Such Link"),
        "words": Phrase(
            "This link is mistyped, or very old. Check every letter, or scan your host's code again."
        ),
        "button": Phrase("TRY AGAIN"),
    },
    "over": {"heading": Phrase("Game Over"), "words": Phrase("The game has ended. Thank you for playing!")},
    "elsewhere": {
        "heading": Phrase("Seat Taken"),
        "words": Phrase("This link has been opened somewhere else."),
        "button": Phrase("PLAY HERE"),
    },
    "waiting": {
        "heading": Phrase("Waiting"),
        "words": Phrase(
            "Your game is not on the table just now. If your host opens it again, it goes on here."
        ),
    },
    "bug": {
        "heading": Phrase("Bombs"),
        "words": Phrase("A bug has struck this screen. It has done the game no harm."),
        "button": Phrase("TRY AGAIN"),
    },
    "revoked": {
        "heading": Phrase("Link Withdrawn"),
        "words": Phrase(
            "Your host has withdrawn this link, or given your seat to somebody else. Ask for a new one."
        ),
    },
}
