"""What About and Help say about Yatzy."""

from gemyahoo.features.dialogs.help_topics import TURN, GameHelp, Heading, Term, Topic
from gemyahoo.shell.plain_game import Words

_PLAY: Topic = (
    Heading("A turn of Yatzy"),
    *TURN,
    "A number with a ? is only a preview. When all 15 boxes are full, the highest Grand Total wins.",
)

_SCORE: Topic = (
    Heading("What the boxes pay"),
    Term("Ones...Sixes", "Sum of that face"),
    Term("One Pair", "The highest pair"),
    Term("Two Pairs", "Those four dice"),
    Term("3 of a Kind", "Those three dice"),
    Term("4 of a Kind", "Those four dice"),
    Term("Sm Straight", "15: 1 2 3 4 5"),
    Term("Lg Straight", "20: 2 3 4 5 6"),
    Term("Full House", "Sum of all dice"),
    Term("Chance", "Sum of any dice"),
    Term("Yatzy", "50: five alike"),
    "Dice that don't suit a box score 0. Two Pairs must be of different faces, and so must the three and "
    "the pair of a Full House. There is no joker.",
    "Once Ones to Sixes add up to 63 or more, they earn a Bonus of 50.",
)

_TIPS: Topic = (
    Heading("Playing well"),
    "The Bonus is a fifth of a good total, so play for it first. Three dice of each face make exactly 63.",
    "Pairs and kinds pay only their own dice: keep Fives and Sixes for them.",
    "The straights pay little and seldom come. A 0 there often costs less than a poor upper box.",
    "Save Chance for the last rounds, when little else is open.",
    "In doubt? Hint, in the Extras menu, shows the best move, and Review goes over a finished game.",
)

WORDS = Words(
    "About Yatzy...",
    "The Nordic game of 15 rounds, for one to eight. The Expert plays it perfectly, and averages 248.4.",
    GameHelp(_PLAY, _SCORE, _TIPS),
)
