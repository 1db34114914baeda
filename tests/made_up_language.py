"""A language without an ASCII letter, so that whatever was never marked for translation stands out.

`pilot.gem.set_language(MADE_UP)`, and then `unmarked(pilot)` lists the English that is left. In `LONGER`,
every text has grown by 35%, but for those whose context is "short".
"""

import gettext
import math
import re
import string
from functools import cache

from gemyahoo.gem.aes.marks import paint_object
from gemyahoo.gem.aes.objects import Obj, TedInfo
from gemyahoo.gem.aes.speech.narrator import parts_of
from gemyahoo.language import ENGLISH, Language, languages, speaking
from gemyahoo.rules.variants import VARIANTS
from tools.languages.texts import template
from tools.pilot import texts_of

_LETTERS = "áõçđéïøûíĳčìæñóöòćšîúùœëÿž"
_FOREIGN = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_PIECE = re.compile(r"\{[^}]*\}|[A-Za-z]+")
_NEVER_TRANSLATED = re.compile(
    "|".join(
        [
            *(f"(?i:{variant.title})" for variant in VARIANTS.values()),
            *(each.name for each in languages().values()),
            r"\b(STE?|TT|Falcon( Overscan| RGB| VGA)?|System)\b",
            r"(?i:gemyahoo|triple|top\s?yahtzee|yahoo|yatzy)",
            r"\b(Player|Guest)-\d+",
            r"\b(Ann|Bob|GEM|Atari)\b",
            r"https?://\S+",
            r"\S*\\\S*",
            r"[\w*-]+ *\.(?:[A-Z]{3}|[a-z]{3,4})\b",
        ]
    )
)

texts = cache(template)


def foreign(text, growth=0.0):
    """The words grow by their last letters, the longest first."""
    words = [found for found in _PIECE.finditer(text) if found[0][0] != "{"]
    extra = math.ceil(growth * len(re.sub(r"\{[^}]*\}|_", "", text).strip()))
    ranks = {found.start(): n for n, found in enumerate(sorted(words, key=lambda found: -len(found[0])))}

    def piece(found):
        if found.start() not in ranks:
            return found[0]
        more = extra // len(words) + (ranks[found.start()] < extra % len(words))
        return (found[0] + found[0][-1] * more).translate(_FOREIGN)

    return _PIECE.sub(piece, text)


class _Catalogue(gettext.NullTranslations):
    """It knows only what translators are given, so a text that extraction misses stays English."""

    def __init__(self, growth):
        super().__init__()
        self._words = {
            (message.context, text): foreign(text, 0 if message.context == "short" else growth)
            for message in texts()
            for text in (message.id if message.pluralizable else [message.id])
        }

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, several, n):
        return self.gettext(one if n == 1 else several)

    def pgettext(self, context, message):
        return self._words.get((context, message), message)


_catalogue = cache(_Catalogue)


class _MadeUp(Language):
    @property
    def catalogue(self):
        return _catalogue(0.35 if self.code == "xl" else 0)


MADE_UP, LONGER = _MadeUp("xx", foreign("Made up")), _MadeUp("xl", foreign("Longer"))
REAL = [each for each in languages().values() if each != ENGLISH]
"""The translations that there are."""


def english_in(text, names=()):
    """Its words of two ASCII letters or more, but for those names, and those of games, machines and files."""
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", text)
    return re.findall("[A-Za-z]{2,}", _NEVER_TRANSLATED.sub(" ", text))


def shown_texts(gem, layers=None):
    """All that those layers draw, or the whole screen, and all that a screen reader is told of it."""
    with speaking(gem):
        for layer in layers or gem.layers():
            for text, mark in texts_of(layer):
                spec = mark.args[1].spec if mark.paint is paint_object else None
                yield text or Obj(0, mark.rect, spec).text
                yield spec.template if isinstance(spec, TedInfo) else ""
        menu = [gem.front.menu_bar] if gem.front.menu_bar.is_dropped else []
        for speaker in layers or (gem.front, *menu, *gem.overlays):
            if speaker is not gem.front.menu_bar or menu:
                for part in parts_of(speaker):
                    yield from (part.text, part.opening or "")


def unmarked(pilot, names=(), layers=None):
    """The texts that hold English, drawn or spoken. Pass the players' names, other than Ann and Bob."""
    spoken = [*shown_texts(pilot.gem, layers), *getattr(pilot.host, "spoken", ())]
    return sorted({text.strip() for text in spoken if english_in(text, names)})
