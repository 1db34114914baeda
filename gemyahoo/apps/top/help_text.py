"""What Help says about TopYahtzee."""

from gemyahoo.features.dialogs.help_topics import TURN, GameHelp, Heading, Term, Topic
from gemyahoo.language import Phrase

_PLAY: Topic = (
    Heading(Phrase("A turn of TopYahtzee")),
    *TURN,
    Phrase("ROLL with no die patterned ends the throwing, and costs no throw."),
    Phrase("When all 52 boxes are full, the highest total wins."),
    Heading(Phrase("The four columns")),
    Term("1 \x01", Phrase("Fills from the bottom box upwards.")),
    Term("2 \x02", Phrase("Fills from the top box downwards.")),
    Term("3", Phrase("Fills in any order.")),
    Term("4", Phrase("Fills in any order, but scores only the turn's first throw. Later ones get 0.")),
    Phrase("Beside the dice stand the throws left and, below, the dice's sum. Click a name to change it."),
)

_SCORE: Topic = (
    Heading(Phrase("What the boxes pay")),
    Term(Phrase("Aces...Sixes"), Phrase("Sum of that face")),
    Term(Phrase("Minimum"), Phrase("Sum of any dice")),
    Term(Phrase("Maximum"), Phrase("Sum of any dice")),
    Term(Phrase("3 of a Kind"), Phrase("Sum of all dice")),
    Term(Phrase("4 of a Kind"), Phrase("Sum of all dice")),
    Term(Phrase("Sh. Straight"), Phrase("30: four in a row")),
    Term(Phrase("Lg. Straight"), Phrase("40: five in a row")),
    Term(Phrase("Yahtzee"), Phrase("50: five alike")),
    Phrase("Dice that don't suit a box score 0."),
    Heading(Phrase("Minimum, Maximum and BONUS")),
    Phrase(
        "A column's Maximum must be higher than its Minimum, or the one filled second gets 0. "
        "Both add to your total, so, unlike in Yamb, a high Minimum is good!"
    ),
    Phrase("BONUS shows the sum of a column's Aces to Sixes, with 35 more once that reaches 63."),
)

_TIPS: Topic = (
    Heading(Phrase("Playing well")),
    Phrase("Look at column 4 before you throw again: a good first throw is worth most there."),
    Phrase(
        "Keep columns 1 and 2 moving. Column 1 starts at Yahtzee, and a 0 there is "
        "often the price of going on."
    ),
    Phrase("Aim high in Minimum, but leave room for a Maximum above it."),
    Phrase("Three dice of each face make exactly 63, and the BONUS."),
    Phrase("Column 3 takes anything, so save some of it for the end."),
    Phrase("In doubt? Hint, in the Extras menu, shows the best move."),
)

HELP = GameHelp(_PLAY, _SCORE, _TIPS)
