"""Finds what is off screen, clipped or overlapping, in a tree of objects or in whatever is showing."""

from itertools import combinations

from gemyahoo.gem.aes.draw import extent
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.marks import ink_height, paint_text
from gemyahoo.gem.aes.objects import SMALL_FONT, Flag, Kind, TedInfo
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.views.style.type_sizes import descent

HARD_MODES = "st-low", "st-medium", "st-high", "tt-low", "falcon-640x200-2", "falcon-256"


def ink_of(label):
    """From the top of a text's capitals to the foot of its descenders."""
    text, font, _, effects, pen = label.args
    ink = Rect(pen.x, pen.y - font.ascent, font.width(text, effects), ink_height(font))
    return ink.moved(label.rect.x, label.rect.y)


def tree_faults(look, root):
    """For a dialog that is in its place, or that is the whole screen."""
    if root.rect != look.mode.rect and not look.desktop.covers(extent(look, root, root.rect)):
        yield f"{root.name} at {root.rect} leaves the desktop"
    places = dict(root.walk())
    for obj, rect in places.items():
        if obj is not root and not root.rect.covers(_drawn(look, obj, rect)):
            yield f"{root.name}: {_called(obj)} reaches out of the dialog"
        if _text_width(look, obj) > rect.w:
            yield f"{root.name}: the text of {_called(obj)} is wider than its object"
        children = [child for child in obj.children if not child.has(Flag.HIDETREE)]
        for a, b in combinations(children, 2):
            shared = _drawn(look, a, places[a]).clipped(_drawn(look, b, places[b]))
            # GEM's neighbours may share a border line.
            if min(shared.w, shared.h) > 1:
                yield f"{root.name}: {_called(a)} overlaps {_called(b)}"


def screen_faults(gem):
    """For every window, menu and dialog that shows now."""
    screen = gem.look.mode.rect
    for layer in gem.layers()[1:]:
        name = getattr(layer, "name", type(layer).__name__)
        sheets = list(layer.sheets())
        if not all(sheet.clip.empty or screen.covers(sheet.clip) for sheet in sheets):
            yield f"{name} leaves the screen"
        if isinstance(layer, Form):
            yield from tree_faults(gem.look, layer.root)
        yield from _text_faults(name, sheets, layer.overflow if isinstance(layer, Window) else (0, 0))


def whole_texts(gem):
    """Those in the windows that no edge cuts short."""
    return {
        mark.args[0]
        for window in gem.windows
        for sheet in window.content()
        for mark in sheet.marks
        if mark.paint is paint_text and sheet.on_screen(ink := ink_of(mark)).w == ink.w
    }


def _text_faults(name, sheets, scrolls):
    seen = []
    for sheet in sheets:
        for mark in sheet.marks:
            if mark.paint is not paint_text or not mark.args[0].strip():
                continue
            (text, font, *_), ink = mark.args, ink_of(mark).moved(*sheet.origin)
            ink = ink._replace(h=font.ascent + 1 + descent(text, font))
            shown = ink.clipped(sheet.clip)
            if (shown.w < ink.w and not scrolls[0]) or (shown.h < ink.h and not scrolls[1]):
                yield f"{name}: {text!r} is clipped"
            # The same words drawn twice are a shadow.
            for other, place in seen:
                if other != text and shown.y < place.bottom and place.y < shown.bottom and place.meets(shown):
                    yield f"{name}: {text!r} overlaps {other!r}"
            seen.append((text, shown))


def _drawn(look, obj, rect):
    return rect if obj.kind == Kind.IBOX else extent(look, obj, rect)


def _text_width(look, obj):
    if isinstance(obj.spec, TedInfo):
        font = look.small_font if obj.spec.font == SMALL_FONT else look.font
        return font.width(obj.spec.template or obj.spec.text)
    return look.font.width(obj.spec) if isinstance(obj.spec, str) else 0


def _called(obj):
    return repr(obj.name or obj.text or Kind(obj.kind).name)
