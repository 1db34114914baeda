"""What Help says in every game. It imports no GEM, so a game's description may hold its own topics."""

from collections.abc import Sequence
from typing import NamedTuple


class Heading(NamedTuple):
    text: str


class Term(NamedTuple):
    """A line of a table: a key or a box, with what it does or pays."""

    term: str
    text: str
    spoken: str = ""
    """The term, where it is drawn with signs."""


Block = str | Heading | Term
"""A plain string is a paragraph."""
Topic = Sequence[Block]


class GameHelp(NamedTuple):
    """The topics in which games differ."""

    play: Topic
    score: Topic
    tips: Topic


TABS = {"play": "Play", "score": "Score", "tips": "Tips", "keys": "Keys", "menus": "Menus", "pad": "Pad"}
"""Each button's label, by its name."""

TURN: Topic = (
    "1. Click ROLL to throw five dice.",
    "2. Click the dice you don't want. They get a pattern, and ROLL throws them again. "
    "You have three throws in all.",
    "3. After any throw, click one of your open boxes to score there.",
)

YAHOO_BOXES: Topic = (
    Term("Ones...Sixes", "Sum of that face"),
    Term("3 of a Kind", "Sum of all dice"),
    Term("4 of a Kind", "Sum of all dice"),
    Term("Full House", "25: three and a pair"),
    Term("Sm Straight", "30: four in a row"),
    Term("Lg Straight", "40: five in a row"),
    Term("Yahoo", "50: five alike"),
    Term("Chance", "Sum of any dice"),
)

MOUSE: Topic = (
    Heading("With the mouse"),
    "Right-click or double-click a die to keep all dice of that face and pattern the rest. "
    "A right click with Shift keeps a second face. "
    "The ALL button patterns all five. For a player who has Click Keeps, thrown dice start out "
    "patterned, so you click those you do want.",
    "After a throw, the boxes that would pay show their points, unless Show Points is off. "
    "Rest the pointer on an open box to see what it would score. Holding the right button on it shows "
    "that too, and so does a click with Shift or Alternate.",
    "Undo Score takes back a box, until the dice are thrown again. The game is saved after every move, "
    "and goes on at the next start.",
    Heading("With guests"),
    "Set a seat to Guest, and somebody on your network plays it in a phone's browser. "
    "Guests, in the Extras menu, shows each code again, and lets you take a seat over.",
)

KEYS: Topic = (
    Heading("At the table"),
    Term("Space", "Throw the dice"),
    Term("1 to 5", "Pattern or uncover a die"),
    Term("Shift 1-5", "Keep all of that face"),
    Term("0", "Pattern all, or none"),
    Term("Arrows", "Show and move the box cursor"),
    Term("Return", "Score at the box cursor; without one, ROLL"),
    Term("Tab", "Move the die cursor; Shift-Tab moves it back"),
    Term("Insert", "Pattern the cursor's die"),
    Heading("With a screen reader"),
    Term("D", "Say the dice again"),
    Term("B", "Say the open boxes, best first"),
    Term("T", "Say everybody's totals"),
    Term("F3", "Read the score cards"),
    Heading("Windows and dialogs"),
    Term("Page keys", "Page Up and Page Down scroll the top window"),
    Term("Arrows", "In Review and Statistics: another page or player"),
    Term("F10", "Drop the menus; arrows and Return work them"),
    Term("Ctrl-Tab", "Go to the next game"),
    Term("Ctrl-5", "Choose a game and a screen"),
    Term("Ctrl-0", "Go to the desktop, with the disk of past games and the trash"),
    Term("Tab", "Go through a dialog; Space presses, Return confirms"),
    Term("Escape", "Cancel, or clear a text field"),
    Term("Alt-Return", "Full screen or window, as with F11"),
)

GAMEPAD: Topic = (
    Heading("With a gamepad (Xbox names)"),
    Term("X", "Throw; press in a dialog"),
    Term("Shoulders", "Choose a die; go through a dialog"),
    Term("Y", "Pattern the chosen die"),
    Term("D-pad", "Choose a box; so does the left stick"),
    Term("A", "Score there; confirm"),
    Term("B", "Cancel"),
    Term("Start", "Drop the menus"),
    Term("Back", "Undo Score"),
    Term("Right stick", "Move the pointer"),
    Term("Triggers", "Right: click. Left: right-click"),
)
