"""All that the page says by itself, when the Atari's screen can't say it."""

LABELS = {"game": "The game", "your_name": "Your Name", "cancel": "CANCEL", "ok": "OK"}

NOTICES = {
    "connecting": {"heading": "Connecting", "words": "Looking for the table..."},
    "reconnecting": {
        "heading": "Reconnecting",
        "words": "The table can't be reached. Are you on your host's Wi-Fi? This page keeps trying.",
    },
    "refused": {
        "heading": "No Connection",
        "words": "The table answers, but this browser can't connect to it. "
        "Ask your host for the link with another address, or try another browser.",
    },
    "unfit": {
        "heading": "Can't Start",
        "words": "This browser has not run the game's script. It may be too old, "
        "or have JavaScript turned off. Reload the page, or open the link in another browser.",
    },
    # One for each `Farewell` from 4000 on.
    "unknown": {
        "heading": "No Such Link",
        "words": "This link is mistyped, or very old. Check every letter, or scan your host's code again.",
        "button": "TRY AGAIN",
    },
    "over": {"heading": "Game Over", "words": "The game has ended. Thank you for playing!"},
    "elsewhere": {
        "heading": "Seat Taken",
        "words": "This link has been opened somewhere else.",
        "button": "PLAY HERE",
    },
    "waiting": {
        "heading": "Waiting",
        "words": "Your game is not on the table just now. Your seat is kept, "
        "and the game goes on here as soon as your host opens it.",
    },
    "bug": {
        "heading": "Bombs",
        "words": "A bug has struck this screen. The game goes on, and your seat is kept.",
        "button": "TRY AGAIN",
    },
    "revoked": {
        "heading": "Link Withdrawn",
        "words": "Your host has withdrawn this link, or given your seat to somebody else. Ask for a new one.",
    },
}
