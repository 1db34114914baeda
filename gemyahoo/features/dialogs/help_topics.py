"""What Help says in every game."""

from collections.abc import Sequence
from typing import NamedTuple

from gemyahoo.language import Phrase, worded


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


def worded_block(block: Block) -> Block:
    return worded(block) if isinstance(block, str) else type(block)(*map(worded, block))


class GameHelp(NamedTuple):
    """The topics in which games differ."""

    play: Topic
    score: Topic
    tips: Topic


TABS = {"play": "Play", "score": "Score", "tips": "Tips", "keys": "Keys", "menus": "Menus", "pad": "Pad"}
"""Each button's label, by its name."""

TURN: Topic = (
    Phrase("1. Click ROLL to throw five dice."),
    Phrase(
        "2. Click the dice you don't want. They get a pattern, and ROLL throws them again. "
        "You have three throws in all."
    ),
    Phrase("3. After any throw, click one of your open boxes to score there."),
)

YAHOO_BOXES: Topic = (
    Term(Phrase("Ones...Sixes"), Phrase("Sum of that face")),
    Term(Phrase("3 of a Kind"), Phrase("Sum of all dice")),
    Term(Phrase("4 of a Kind"), Phrase("Sum of all dice")),
    Term(Phrase("Full House"), Phrase("25: three and a pair")),
    Term(Phrase("Sm Straight"), Phrase("30: four in a row")),
    Term(Phrase("Lg Straight"), Phrase("40: five in a row")),
    Term(Phrase("Yahoo"), Phrase("50: five alike")),
    Term(Phrase("Chance"), Phrase("Sum of any dice")),
)

MOUSE: Topic = (
    Heading(Phrase("With the mouse")),
    Phrase(
        "Right-click or double-click a die to keep all dice of that face and pattern the rest. "
        "A right click with Shift keeps a second face. "
        "The ALL button patterns all five. For a player who has Click Keeps, thrown dice start out "
        "patterned, so you click those you do want."
    ),
    Phrase(
        "After a throw, the boxes that would pay show their points, unless Show Points is off. "
        "Rest the pointer on an open box to see what it would score. Holding the right button on it shows "
        "that too, and so does a click with Shift or Alternate."
    ),
    Phrase(
        "Undo Score takes back a box, until the dice are thrown again. The game is saved after every move, "
        "and goes on at the next start."
    ),
    Heading(Phrase("With guests")),
    Phrase(
        "Set a seat to Guest, and somebody on your network plays it in a phone's browser. "
        "Guests, in the Extras menu, shows each code again, and lets you take a seat over."
    ),
)

KEYS: Topic = (
    Heading(Phrase("At the table")),
    Term(Phrase.within("key", "Space"), Phrase("Throw the dice")),
    Term(Phrase("1 to 5"), Phrase("Pattern or uncover a die")),
    Term(Phrase.within("key", "Shift 1-5"), Phrase("Keep all of that face")),
    Term("0", Phrase("Pattern all, or none")),
    Term(Phrase.within("key", "Arrows"), Phrase("Show and move the box cursor")),
    Term(Phrase.within("key", "Return"), Phrase("Score at the box cursor; without one, ROLL")),
    Term(Phrase.within("key", "Tab"), Phrase("Move the die cursor; Shift-Tab moves it back")),
    Term(Phrase.within("key", "Insert"), Phrase("Pattern the cursor's die")),
    Heading(Phrase("With a screen reader")),
    Term("D", Phrase("Say the dice again")),
    Term("B", Phrase("Say the open boxes, best first")),
    Term("T", Phrase("Say everybody's totals")),
    Term("F3", Phrase("Read the score cards")),
    Heading(Phrase("Windows and dialogs")),
    Term(Phrase.within("key", "Page keys"), Phrase("Page Up and Page Down scroll the top window")),
    Term(Phrase.within("key", "Arrows"), Phrase("In Review and Statistics: another page or player")),
    Term("F10", Phrase("Drop the menus; arrows and Return work them")),
    Term(Phrase.within("key", "Ctrl-Tab"), Phrase("Go to the next game")),
    Term(Phrase.within("key", "Ctrl-5"), Phrase("Choose a game and a screen")),
    Term(
        Phrase.within("key", "Ctrl-0"), Phrase("Go to the desktop, with the disk of past games and the trash")
    ),
    Term(Phrase.within("key", "Tab"), Phrase("Go through a dialog; Space presses, Return confirms")),
    Term(Phrase.within("key", "Escape"), Phrase("Cancel, or clear a text field")),
    Term(Phrase.within("key", "Alt-Return"), Phrase("Full screen or window, as with F11")),
)

GAMEPAD: Topic = (
    Heading(Phrase("With a gamepad (Xbox names)")),
    Term("X", Phrase("Throw; press in a dialog")),
    Term(Phrase.within("key", "Shoulders"), Phrase("Choose a die; go through a dialog")),
    Term("Y", Phrase("Pattern the chosen die")),
    Term(Phrase.within("key", "D-pad"), Phrase("Choose a box; so does the left stick")),
    Term("A", Phrase("Score there; confirm")),
    Term("B", Phrase("Cancel")),
    Term(Phrase.within("key", "Start"), Phrase("Drop the menus")),
    Term(Phrase.within("key", "Back"), Phrase("Undo Score")),
    Term(Phrase.within("key", "Right stick"), Phrase("Move the pointer")),
    Term(Phrase.within("key", "Triggers"), Phrase("Right: click. Left: right-click")),
)
