"""What About and Help say about Yatzy."""

from gemyahoo.features.dialogs.help_topics import TURN, GameHelp, Heading, Term, Topic
from gemyahoo.language import Phrase
from gemyahoo.shell.plain_app import Words

_PLAY: Topic = (
    Heading(Phrase("A turn of Yatzy")),
    *TURN,
    Phrase("A number with a ? is only a preview. When all 15 boxes are full, the highest Grand Total wins."),
)

_SCORE: Topic = (
    Heading(Phrase("What the boxes pay")),
    Term(Phrase("Ones...Sixes"), Phrase("Sum of that face")),
    Term(Phrase("One Pair"), Phrase("The highest pair")),
    Term(Phrase("Two Pairs"), Phrase("Those four dice")),
    Term(Phrase("3 of a Kind"), Phrase("Those three dice")),
    Term(Phrase("4 of a Kind"), Phrase("Those four dice")),
    Term(Phrase("Sm Straight"), "15: 1 2 3 4 5"),
    Term(Phrase("Lg Straight"), "20: 2 3 4 5 6"),
    Term(Phrase("Full House"), Phrase("Sum of all dice")),
    Term(Phrase("Chance"), Phrase("Sum of any dice")),
    Term(Phrase("Yatzy"), Phrase("50: five alike")),
    Phrase(
        "Dice that don't suit a box score 0. Two Pairs must be of different faces, and so must the three and "
        "the pair of a Full House. There is no joker."
    ),
    Phrase("Once Ones to Sixes add up to 63 or more, they earn a Bonus of 50."),
)

_TIPS: Topic = (
    Heading(Phrase("Playing well")),
    Phrase(
        "The Bonus is a fifth of a good total, so play for it first. Three dice of each face make exactly 63."
    ),
    Phrase("Pairs and kinds pay only their own dice: keep Fives and Sixes for them."),
    Phrase("The straights pay little and seldom come. A 0 there often costs less than a poor upper box."),
    Phrase("Save Chance for the last rounds, when little else is open."),
    Phrase("In doubt? Hint, in the Extras menu, shows the best move, and Review goes over a finished game."),
)

WORDS = Words(
    Phrase("About Yatzy..."),
    Phrase(
        "The Nordic game of 15 rounds, for one to eight. The Expert plays it perfectly, and averages 248.4."
    ),
    GameHelp(_PLAY, _SCORE, _TIPS),
)
