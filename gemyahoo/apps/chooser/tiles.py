"""How the first screen looks: a card for each game, and a little monitor for each screen."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark, Snapshot, ink_height
from gemyahoo.gem.aes.objects import ColourIcon, Flag, Kind, Obj, State
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.vdi.canvas import Write
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import OWN_SANS
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import MODES, Mode
from gemyahoo.gem.vdi.palette import BLACK, BLUE, GREEN, WHITE, YELLOW
from gemyahoo.gem.vdi.patterns import pattern
from gemyahoo.language import worded
from gemyahoo.shell.description import Description
from gemyahoo.views.style.art import shape_for
from gemyahoo.views.style.colours import ramp

GRAND = "grand"
"""The shape of the pictures for large screens."""
_LARGEST = 960, 600
_NIGHT = "004 007 007 00b"
"""The background's bands, from the top down."""


def spread_out(resource: Resource, look: Look) -> Obj:
    """The tree, over as much of the screen as suits its shape."""
    root, mode = resource.tree("chooser", replace(look, mode=MODES["st-low"])), look.mode
    h = min(mode.height, _LARGEST[1])
    w = min(mode.width, _LARGEST[0], h * 7 // 4 * mode.shape[1])
    h = min(h, w * 3 // 4 * mode.shape[0])
    room, (_, _, whole_w, whole_h) = mode.rect.centred(w, h), root.rect
    for obj in root.children:
        x, y, own_w, own_h = obj.rect
        place = Rect(x * w // whole_w, y * h // whole_h, own_w * w // whole_w, own_h * h // whole_h)
        obj.rect = place.moved(room.x, room.y)
    root.rect = mode.rect
    return root


def dress(
    form: Form, art: Resource, fonts: FontLibrary, games: Sequence[Description], screens: Mapping[str, Mode]
) -> None:
    """The games come in the order of their length."""
    look = form.gem.look
    form.root.rect = look.mode.rect
    drawings: list[Callable[[], Iterable[Mark]]] = [cache(lambda: tuple(_background(form, fonts)))]
    # It lies over the captions and the cards' buttons, whose plain lettering is for screen readers.
    form.drawings["paint"] = lambda _: (mark for drawing in drawings for mark in drawing())
    form.readings["paint"] = lambda: ""
    ordered = sorted(games, key=lambda game: len(game.variant.cells))
    tiles = {
        f"game{number}": (game.variant.key, worded(game.pitch)) for number, game in enumerate(ordered, 1)
    }
    for name, game in zip(tiles, ordered, strict=True):
        form[name].text = game.variant.title
        form.captions[name] = f"{game.variant.title}. {worded(game.pitch)}".rstrip(".")
    for name, mode in screens.items():
        form.select(name, mode == look.mode)
    for group in (tiles, {name: (name, form[name].text) for name in screens}):
        room = form[next(iter(group))].rect
        pictures = {name: _picture(art, look, picture, room) for name, (picture, _) in group.items()}
        words_h = room.h - max(icon.mono.data.shape[0] for icon in pictures.values()) - 3
        font = _font(fonts, look, [words for _, words in group.values()], room.w - 6, words_h, look.ch + 4)
        for name, (_, words) in group.items():
            drawings.append(partial(_tile, look, form[name], pictures[name], words, font))


def _background(form: Form, fonts: FontLibrary) -> Iterator[Mark]:
    look = form.gem.look
    whole, pens = look.mode.rect, look.mode.pens
    if pens > 16:
        colours = ramp(_NIGHT)
        steps = 8 * (len(colours) - 1)
        for step in range(steps):
            top, bottom = (whole.h * n // steps for n in (step, step + 1))
            band = whole._replace(y=top, h=bottom - top)
            yield marks.fill(band, colours[step // 8])
            yield marks.fill(band, colours[step // 8 + 1], pattern(step % 8), Write.TRANSPARENT)
    else:
        yield marks.fill(whole, BLUE if pens == 16 else BLACK)
    for name, colour in ("heading", _gold(look)), ("screens", WHITE):
        caption = form[name]
        font = _font(
            fonts, look, [caption.text], caption.rect.w - 2 * look.cw, caption.rect.h, caption.rect.h * 4 // 5
        )
        yield marks.label(caption.rect, caption.text, font, colour, Align.CENTRE, Effect.BOLD)


def _tile(look: Look, button: Obj, icon: ColourIcon, words: str, font: Font) -> Iterator[Mark]:
    """The one that Return would press wears a golden frame. That game, and the present screen, are lit."""
    rect, gold = button.rect, _gold(look)
    lit = button.is_(State.SELECTED) or (button.has(Flag.DEFAULT) and not button.has(Flag.RBUTTON))
    paper, ink = (WHITE, BLACK) if not lit else (gold, BLACK) if gold == YELLOW else (BLACK, WHITE)
    across, down = (1 + (side >= 400) for side in look.mode.rect[2:])
    if button.has(Flag.DEFAULT):
        yield marks.fill(rect.grown(3 * across, 3 * down), gold)
    yield marks.fill(rect.grown(across, down), BLACK)
    yield marks.fill(rect, WHITE)
    yield marks.fill(rect.grown(-1), paper)
    lines, pitch = _lines(words, font, rect.w - 6), _pitch(font)
    height, width = icon.mono.data.shape
    gap = (rect.h - height - len(lines) * pitch) // 3
    picture = Rect(rect.centre.x - width // 2, rect.y + max(gap, 1), width, height)
    yield marks.object_mark(look, Snapshot(Kind.CICON, 0, 0, icon), picture)
    below = rect._replace(y=picture.bottom, h=rect.bottom - picture.bottom)
    first = below.centred(rect.w, len(lines) * pitch)._replace(h=pitch)
    for number, line in enumerate(lines):
        yield marks.label(first.moved(0, number * pitch), line, font, ink, Align.CENTRE)


def _picture(art: Resource, look: Look, name: str, room: Rect) -> ColourIcon:
    """The largest that leaves a quarter of the room for words."""
    shapes = (GRAND, "large", "small") if look.mode.shape == (1, 1) else (shape_for(look.mode),)
    icons = [icon for shape in shapes if isinstance(icon := art.spec("art", f"{name}.{shape}"), ColourIcon)]
    sizes = ((icon, icon.mono.data.shape) for icon in icons)
    return next((icon for icon, (h, w) in sizes if w <= room.w and h <= room.h * 3 // 4), icons[-1])


def _font(fonts: FontLibrary, look: Look, texts: Sequence[str], w: int, h: int, most: int) -> Font:
    """The largest, up to lines that are `most` high, in which each text fits that room."""
    for points in (each for each in reversed(OWN_SANS.sizes) if each <= most):
        font = fonts.font(OWN_SANS.name, points, shape=look.mode.shape)
        if all(len(_lines(text, font, w)) * _pitch(font) <= h for text in texts):
            return font
    return look.small_font


def _lines(text: str, font: Font, width: int) -> list[str]:
    """Broken between sentences, where it must be."""
    sentences = [text] if font.width(text) <= width else re.split(r"(?<=\.) ", text)
    return [line for sentence in sentences for line in marks.wrapped(sentence, font, width)]


def _pitch(font: Font) -> int:
    return ink_height(font) + 1


def _gold(look: Look) -> int:
    return YELLOW if look.mode.pens >= 16 else GREEN if look.mode.pens == 4 else WHITE
