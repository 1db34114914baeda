"""What Help says about TopYahtzee."""

from gemyahoo.features.dialogs.help_topics import TURN, GameHelp, Heading, Term, Topic

_PLAY: Topic = (
    Heading("A turn of TopYahtzee"),
    *TURN,
    "ROLL with no die patterned ends the throwing, and costs no throw.",
    "When all 52 boxes are full, the highest total wins.",
    Heading("The four columns"),
    Term("1 \x01", "Fills from the bottom box upwards."),
    Term("2 \x02", "Fills from the top box downwards."),
    Term("3", "Fills in any order."),
    Term("4", "Fills in any order, but scores only the turn's first throw. Later ones get 0."),
    "Beside the dice stand the throws left and, below, the dice's sum. Click a name to change it.",
)

_SCORE: Topic = (
    Heading("What the boxes pay"),
    Term("Aces...Sixes", "Sum of that face"),
    Term("Minimum", "Sum of any dice"),
    Term("Maximum", "Sum of any dice"),
    Term("3 of a Kind", "Sum of all dice"),
    Term("4 of a Kind", "Sum of all dice"),
    Term("Sh. Straight", "30: four in a row"),
    Term("Lg. Straight", "40: five in a row"),
    Term("Yahtzee", "50: five alike"),
    "Dice that don't suit a box score 0.",
    Heading("Minimum, Maximum and BONUS"),
    "A column's Maximum must be higher than its Minimum, or the one filled second gets 0. "
    "Both add to your total, so, unlike in Yamb, a high Minimum is good!",
    "BONUS shows the sum of a column's Aces to Sixes, with 35 more once that reaches 63.",
)

_TIPS: Topic = (
    Heading("Playing well"),
    "Look at column 4 before you throw again: a good first throw is worth most there.",
    "Keep columns 1 and 2 moving. Column 1 starts at Yahtzee, and a 0 there is often the price of going on.",
    "Aim high in Minimum, but leave room for a Maximum above it.",
    "Three dice of each face make exactly 63, and the BONUS.",
    "Column 3 takes anything, so save some of it for the end.",
    "In doubt? Hint, in the Extras menu, shows the best move.",
)

HELP = GameHelp(_PLAY, _SCORE, _TIPS)
