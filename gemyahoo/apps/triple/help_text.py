"""What Help says about Triple Yahoo."""

from gemyahoo.features.dialogs.help_topics import TURN, YAHOO_BOXES, GameHelp, Heading, Topic
from gemyahoo.language import Phrase

_PLAY: Topic = (
    Heading(Phrase("A turn of Triple Yahoo")),
    *TURN,
    Phrase("A number with a ? is only a preview. When all 39 boxes are full, the highest Grand Total wins."),
)

_SCORE: Topic = (
    Heading(Phrase("What the boxes pay")),
    *YAHOO_BOXES,
    Phrase("Dice that don't suit a box score 0. Five alike are no joker."),
    Heading(Phrase("Columns and bonuses")),
    Phrase("Column 2 counts double and column 3 triple, bonuses included."),
    Phrase(
        "Bonus: 35, once a column's Ones to Sixes add up to 63 or more. Until then its row shows "
        "how far the column has come, as 51/63 or as a bar."
    ),
    Phrase(
        "Yahoo Bonus: when all three Yahoo boxes hold 50, five alike add 100 to any column "
        "in which they score more than 0. It pays three times a game at most."
    ),
)

_TIPS: Topic = (
    Heading(Phrase("Playing well")),
    Phrase(
        "Straights, Full House and Yahoo pay a fixed score, so give them to column 3 "
        "first, where it is tripled."
    ),
    Phrase(
        "Three dice of each face make exactly 63, and the Bonus. Four Sixes make up "
        "for a lot of missing Ones."
    ),
    Phrase("Save Chance for the last rounds, when little else is open."),
    Phrase("When a throw goes wrong, spend a low face: Ones in column 1 cost next to nothing."),
    Phrase("In doubt? Hint, in the Extras menu, shows the best move, and Review goes over a finished game."),
)

HELP = GameHelp(_PLAY, _SCORE, _TIPS)
