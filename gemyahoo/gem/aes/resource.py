"""The contents of a resource file (.RSC)."""

from dataclasses import dataclass, field

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import TEXTS, BitBlk, Kind, Obj, Spec, TedInfo
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import translated

SCREEN_WIDE = 80  # as a width in cells
_ARROWS = " \x01\x02\x03\x04"
_WORDED = TEXTS | {Kind.BUTTON, Kind.STRING}
"""Not titles, since a menu is worded after its commands."""


class ResourceError(GemYahooError):
    """A file is not a usable resource file, or lacks what is asked of it."""


def cells(n: int, pixels: int = 0) -> int:
    """A coordinate as a resource file holds it: so many character cells, plus or minus some pixels."""
    if not (0 <= n <= 255 and -127 <= pixels <= 128):
        raise ValueError(f"{n} cells and {pixels} pixels do not fit a coordinate")
    return (pixels & 0xFF) << 8 | n


def _pixels(word: int, cell: int, whole: int | None = None) -> int:
    count, extra = word & 0xFF, word >> 8 & 0xFF
    base = whole if whole and count == SCREEN_WIDE else count * cell
    return base + (extra - 256 if extra > 128 else extra)


def words_of(obj: Obj) -> str:
    """What there is to translate of an object: of a field, the caption before its places."""
    if isinstance(obj.spec, TedInfo) and obj.spec.template:
        return obj.spec.template.partition("_")[0].strip()
    return obj.text.strip(_ARROWS) if obj.kind in _WORDED else ""


def _translate(obj: Obj) -> None:
    """A field keeps its width: its places make up for the caption."""
    if (words := translated(english := words_of(obj))) == english:
        return
    if isinstance(obj.spec, TedInfo) and (template := obj.spec.template):
        places = template.replace(english, to_atari(words), 1).ljust(len(template), "_")
        obj.spec = obj.spec._replace(template=places[: len(template)])
    else:
        obj.text = obj.text.replace(english, words)


@dataclass(eq=False)
class Resource:
    """The rectangles in `trees` are still coordinate words: see `cells`.

    The two counts are those of the file that was read, which may hold parts that no tree uses.
    """

    trees: list[Obj]
    strings: list[str] = field(default_factory=list)
    images: list[BitBlk] = field(default_factory=list)
    object_count: int = 0
    colour_icon_count: int = 0

    def tree(self, which: int | str, look: Look) -> Obj:
        """A fresh, translated copy in pixels, by number or by its root's name. Raises ResourceError."""
        root = self._root(which).copy()
        cw, ch, screen = look.cw, look.ch, look.mode.width
        for obj in root.family():
            x, y, w, h = obj.rect
            obj.rect = Rect(_pixels(x, cw), _pixels(y, ch), _pixels(w, cw, screen), _pixels(h, ch))
            _translate(obj)
        return root

    def spec(self, tree_name: str, object_name: str) -> Spec:
        """Of one object, without copying its tree. Raises ResourceError."""
        try:
            return self._root(tree_name)[object_name].spec
        except KeyError:
            raise ResourceError(f"the resource's tree {tree_name!r} has no object {object_name!r}") from None

    def _root(self, which: int | str) -> Obj:
        for index, root in enumerate(self.trees):
            if which in (index, root.name):
                return root
        raise ResourceError(f"the resource has no tree {which!r} among its {len(self.trees)}")
