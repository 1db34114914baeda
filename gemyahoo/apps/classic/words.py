"""What About and Help say about Classic Yahoo."""

from gemyahoo.features.dialogs.help_topics import TURN, YAHOO_BOXES, GameHelp, Heading, Topic
from gemyahoo.language import Phrase
from gemyahoo.shell.plain_app import Words

_PLAY: Topic = (
    Heading(Phrase("A turn of Classic Yahoo")),
    *TURN,
    Phrase("A number with a ? is only a preview. When all 13 boxes are full, the highest Grand Total wins."),
)

_SCORE: Topic = (
    Heading(Phrase("What the boxes pay")),
    *YAHOO_BOXES,
    Phrase(
        "Dice that don't suit a box score 0. Once Ones to Sixes add up to 63 or "
        "more, they earn a Bonus of 35."
    ),
    Heading(Phrase("The joker")),
    Phrase("Five alike are a joker once your Yahoo box is filled, even with 0."),
    Phrase("1. If the upper box of their face is open, they must go there."),
    Phrase("2. If not, they go in any open lower box. Full House and the straights pay in full."),
    Phrase("3. If none is open, they score 0 in an upper box."),
    Phrase("If your Yahoo box holds 50, every joker also earns a Yahoo Bonus of 100."),
)

_TIPS: Topic = (
    Heading(Phrase("Playing well")),
    Phrase(
        "Three dice of each face make exactly 63, and the Bonus. Four Fours, Fives or Sixes belong up there, "
        "more often than in 4 of a Kind."
    ),
    Phrase("Four in a row that are open at both ends become five more than half the time, given two throws."),
    Phrase("When a throw goes wrong, spend Ones: they cost next to nothing. Save Chance for later."),
    Phrase("Give up the Yahoo box late. A 50 there makes every further five alike worth 100 more."),
    Phrase("In doubt? Hint, in the Extras menu, shows the best move, and Review goes over a finished game."),
)

WORDS = Words(
    Phrase("About Classic Yahoo..."),
    Phrase(
        "The game of 13 rounds, for one to eight players. The Expert plays it perfectly, and averages 254.6."
    ),
    GameHelp(_PLAY, _SCORE, _TIPS),
)
