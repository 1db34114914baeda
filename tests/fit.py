"""Finds what is off screen, clipped or overlapping, in a tree of objects or in whatever is showing."""

from itertools import combinations

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.draw import extent
from gemyahoo.gem.aes.fitting import fit_words
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.lettering import font_of
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import ink_height, paint_text
from gemyahoo.gem.aes.menu import MenuBar
from gemyahoo.gem.aes.objects import Flag, Kind, State, TedInfo
from gemyahoo.gem.aes.popup_box import leaves
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import ENGLISH, current, speaking, worded
from gemyahoo.views.style.program_files import own_resource, system_fonts
from gemyahoo.views.style.type_sizes import descent
from tools.pilot import texts_of

_CUTS = {}
"""What each text that has been cut short was in full, and how many of its letters there was room for."""


def _noting_cuts(text, fits, cut=marks.cut):
    if (short := cut(text, fits)) != to_atari(text):
        _CUTS[short] = text, len(short)
    return short


# For the whole run, since layouts are cached.
marks.cut = _noting_cuts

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
    drawn = {obj: _drawn(look, obj, rect) for obj, rect in places.items()}
    for obj, rect in places.items():
        if obj is not root and not root.rect.covers(drawn[obj]):
            yield f"{root.name}: {_called(obj)} reaches out of the dialog"
        # The first screen paints its own words over its objects.
        if _text_width(look, obj) > rect.w and "paint" not in root:
            yield f"{root.name}: {_too_long(obj.text, rect.w // font_of(look, obj).cell_width)}"
        children = [child for child in obj.children if not child.has(Flag.HIDETREE)]
        for a, b in combinations(children, 2):
            shared = drawn[a].clipped(drawn[b])
            # GEM's neighbours may share a border line.
            if min(shared.w, shared.h) > 1:
                yield f"{root.name}: {_called(a)} overlaps {_called(b)}"


def resource_faults(file, mode, machine):
    """For every dialog of one of our resource files, in the present language."""
    resource, look = own_resource(file), Look(mode, machine.three_d, system_fonts(), machine.name)
    dialogs = [tree.name for tree in resource.trees if tree.is_(State.OUTLINED)]
    assert dialogs
    # A "wide_" tree stands in for a narrow one on screens of 640 pixels and more.
    for name in (name for name in dialogs if mode.width >= 640 or not name.startswith("wide_")):
        root = resource.tree(name, look)
        if current() != ENGLISH:
            fit_words(look, root)
        root.rect = look.centred(root.rect.w, root.rect.h)
        cuts = [_too_long(*_CUTS[obj.text]) for obj in root.family() if obj.text in _CUTS]
        yield from (f"{mode.name} on {machine.name}: {fault}" for fault in (*tree_faults(look, root), *cuts))


def screen_faults(gem, layers=None):
    """For every window, menu and dialog that shows now."""
    with speaking(gem):
        return list(_screen_faults(gem, layers or gem.layers()[1:]))


def cut_labels(gem, layers=None):
    """Those that show now. Players need short names, since a long one may be cut."""
    with speaking(gem):
        shown = {text.strip() for layer in layers or gem.layers() for text, _ in texts_of(layer)}
        forms = [layer for layer in layers or () if isinstance(layer, Form)]
        choices = [fault for form in forms for fault in _long_choices(form)]
    return [*(_too_long(*_CUTS[text]) for text in shown if text in _CUTS), *choices]


def _long_choices(form):
    """Those that their popup button would cut. Some buttons show other words than their popup."""
    for name, options in form.options.items():
        room = form[name].rect.w // form.gem.look.small_font.cell_width
        labels = [worded(option.label) for option in leaves(options)]
        if form[name].text in labels and not name.startswith("kind"):
            yield from (_too_long(label, room) for label in labels if len(label) > room)


def _too_long(text, room):
    return f"{text!r} has {len(text)} letters, and room for about {room}"


def _screen_faults(gem, layers):
    screen = gem.look.mode.rect
    for layer in layers:
        name = getattr(layer, "name", type(layer).__name__)
        sheets = list(layer.sheets())
        if not all(sheet.clip.empty or screen.covers(sheet.clip) for sheet in sheets):
            longest = max((text.strip() for text, _ in texts_of(layer)), key=len, default="")
            yield f"{name} leaves the screen, {screen.w // gem.look.cw} letters wide, with {longest!r}"
        if isinstance(layer, MenuBar) and not all(map(screen.covers, sheets[0].spots.values())):
            titles = " ".join(map(worded, gem.front.menus))
            yield f"the menu bar: {_too_long(titles, screen.w // gem.look.cw)}"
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
                yield f"{name}: {text!r} is clipped, to {shown.w} by {shown.h} of {ink.w} by {ink.h} pixels"
            # The same words drawn twice are a shadow.
            for other, place in seen:
                if other != text and shown.y < place.bottom and place.y < shown.bottom and place.meets(shown):
                    yield f"{name}: {text!r} overlaps {other!r}"
            seen.append((text, shown))


def _drawn(look, obj, rect):
    return rect if obj.kind == Kind.IBOX else extent(look, obj, rect)


def _text_width(look, obj):
    if isinstance(obj.spec, TedInfo):
        return font_of(look, obj).width(obj.spec.template or obj.spec.text)
    return font_of(look, obj).width(obj.spec) if isinstance(obj.spec, str) else 0


def _called(obj):
    return repr(obj.text.strip() or obj.name or Kind(obj.kind).name)
