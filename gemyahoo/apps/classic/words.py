"""What About and Help say about Classic Yahoo."""

from gemyahoo.features.dialogs.help_topics import TURN, YAHOO_BOXES, GameHelp, Heading, Topic
from gemyahoo.shell.plain_game import Words

_PLAY: Topic = (
    Heading("A turn of Classic Yahoo"),
    *TURN,
    "A number with a ? is only a preview. When all 13 boxes are full, the highest Grand Total wins.",
)

_SCORE: Topic = (
    Heading("What the boxes pay"),
    *YAHOO_BOXES,
    "Dice that don't suit a box score 0. Once Ones to Sixes add up to 63 or more, they earn a Bonus of 35.",
    Heading("The joker"),
    "Five alike are a joker once your Yahoo box is filled, even with 0.",
    "1. If the upper box of their face is open, they must go there.",
    "2. If not, they go in any open lower box. Full House and the straights pay in full.",
    "3. If none is open, they score 0 in an upper box.",
    "If your Yahoo box holds 50, every joker also earns a Yahoo Bonus of 100.",
)

_TIPS: Topic = (
    Heading("Playing well"),
    "Three dice of each face make exactly 63, and the Bonus. Four Fours, Fives or Sixes belong up there, "
    "more often than in 4 of a Kind.",
    "Four in a row that are open at both ends become five more than half the time, given two throws.",
    "When a throw goes wrong, spend Ones: they cost next to nothing. Save Chance for later.",
    "Give up the Yahoo box late. A 50 there makes every further five alike worth 100 more.",
    "In doubt? Hint, in the Extras menu, shows the best move, and Review goes over a finished game.",
)

WORDS = Words(
    "About Classic Yahoo...",
    "The game of 13 rounds, for one to eight players. The Expert plays it perfectly, and averages 254.6.",
    GameHelp(_PLAY, _SCORE, _TIPS),
)
