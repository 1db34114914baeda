"""Drawing objects."""

from gemyahoo.gem.aes.draw_icon import draw_icon, icon_extent
from gemyahoo.gem.aes.lettering import PlacedText, lettering
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import BitBlk, ColourIcon, Drawable, Flag, IconBlk, Kind, Obj, State, TedInfo
from gemyahoo.gem.aes.surfaces import Surface, opposite, surface_of
from gemyahoo.gem.vdi.canvas import Canvas, Write
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, DARK_GREY, WHITE
from gemyahoo.gem.vdi.patterns import pattern

_DRAWN = frozenset(Kind) - {Kind.USERDEF}
_OUTLINE = 3
_CURSOR_OVERHANG = 3
_CHECK_MARK = "\x08"


def objc_find(look: Look, root: Obj, point: Point) -> Obj | None:
    """The innermost object under the point. What sticks out of its parent can't be hit there."""
    found, candidates, x, y = None, [root], 0, 0
    while candidates:
        obj = candidates.pop()
        rect = obj.rect.moved(x, y)
        if not obj.flags & Flag.HIDETREE and body(look, obj, rect).holds(point):
            found, candidates, x, y = obj, list(obj.children), rect.x, rect.y
    return found


def draw_object(canvas: Canvas, look: Look, obj: Drawable, rect: Rect) -> None:
    """One object without its children, at a place on the screen."""
    if obj.kind not in _DRAWN:
        return
    surface = surface_of(look, obj)
    rect, inner = _body_and_inner(surface, rect)
    if surface.border is not None:
        if surface.thickness > 0:
            canvas.ring(rect, surface.border, surface.thickness)
        else:
            canvas.ring(rect.grown(-surface.thickness), surface.border, 1 - surface.thickness)
    if surface.fill:
        canvas.fill(inner, *surface.fill)
    spec = obj.spec
    if words := lettering(look, obj, surface, rect, inner):
        words.draw(canvas, look, surface.ink, Write.OPAQUE if surface.opaque else Write.TRANSPARENT)
    elif isinstance(spec, BitBlk):
        if surface.recoloured:
            canvas.invert(rect)
        colour = opposite(spec.colour, look.mode.pens) if surface.recoloured else spec.colour
        canvas.stencil(Point(rect.x, rect.y), spec.bits, colour)
    elif isinstance(spec, IconBlk | ColourIcon):
        draw_icon(canvas, look, spec, obj.state, rect)
    if obj.state:
        _draw_states(canvas, look, obj.state, surface, rect, inner)
    if surface.bevel:
        _draw_bevel(canvas, rect, *surface.bevel)


def body(look: Look, obj: Drawable, rect: Rect) -> Rect:
    """The area that answers to the mouse: larger than `rect` if the object is raised."""
    return _body_and_inner(surface_of(look, obj), rect)[0]


def extent(look: Look, obj: Drawable, rect: Rect) -> Rect:
    """Around every pixel that `draw_object` may touch."""
    surface, spec, state = surface_of(look, obj), obj.spec, obj.state
    rect, inner = _body_and_inner(surface, rect)
    outside = max(
        -surface.thickness if surface.border is not None else 0, _OUTLINE if state & State.OUTLINED else 0
    )
    around = rect.grown(outside) if outside else rect
    parts = _shadows(surface, inner) if state & State.SHADOWED else []
    if state & State.CHECKED:
        parts.append(_check_mark(look, inner).rect)
    if words := lettering(look, obj, surface, rect, inner):
        parts.append(words.rect)
    elif isinstance(spec, BitBlk):
        parts.append(Rect(rect.x, rect.y, spec.bits.shape[1], spec.bits.shape[0]))
    elif isinstance(spec, IconBlk | ColourIcon):
        parts.append(icon_extent(look, spec, rect))
    for part in parts:
        if not part.empty and not around.covers(part):
            around = around.joined(part)
    return around


def is_solid(look: Look, obj: Drawable) -> bool:
    """Whether `draw_object` paints every pixel of the `extent`, as it does for a dialog's box."""
    if obj.kind != Kind.BOX or obj.state not in (State.NORMAL, State.OUTLINED):
        return False
    surface = surface_of(look, obj)
    return surface.border is not None and surface.fill is not None


def cursor_rect(look: Look, obj: Drawable, rect: Rect, index: int) -> Rect:
    """The line to invert for a text cursor before a field's `index`-th place, or after its template."""
    surface = surface_of(look, obj)
    words = lettering(look, obj, surface, *_body_and_inner(surface, rect))
    if words is None or not isinstance(obj.spec, TedInfo):
        raise TypeError("only a text object has a cursor")
    template = to_atari(obj.spec.template)
    places = [column for column, character in enumerate(template) if character == "_"]
    column = places[index] if index < len(places) else len(template)
    line = Rect(words.x + column * words.font.cell_width, words.y, 1, words.font.height)
    return line.grown(0, _CURSOR_OVERHANG)


def _body_and_inner(surface: Surface, rect: Rect) -> tuple[Rect, Rect]:
    if surface.rise:
        rect = rect.grown(surface.rise)
    return rect, rect.grown(-surface.thickness) if surface.thickness > 0 else rect


def _draw_states(canvas: Canvas, look: Look, state: int, surface: Surface, rect: Rect, inner: Rect) -> None:
    if state & State.OUTLINED:
        _draw_outline(canvas, rect, surface.background)
    if state & State.SHADOWED:
        for shadow in _shadows(surface, inner):
            canvas.fill(shadow, surface.shadow)
    if state & State.CHECKED:
        _check_mark(look, inner).draw(canvas, look, BLACK)
    if state & State.CROSSED and not inner.empty:
        right, bottom = inner.right - 1, inner.bottom - 1
        canvas.line(Point(inner.x, inner.y), Point(right, bottom), WHITE)
        canvas.line(Point(inner.x, bottom), Point(right, inner.y), WHITE)
    if state & State.DISABLED:
        canvas.fill(inner, look.grey if surface.background else WHITE, pattern(4), Write.TRANSPARENT)
    if surface.inverted:
        canvas.invert(inner)


def _draw_outline(canvas: Canvas, rect: Rect, background: bool) -> None:
    if not background:
        canvas.ring(rect.grown(_OUTLINE), BLACK)
        canvas.ring(rect.grown(2), WHITE, 2)
        return
    canvas.ring(rect.grown(_OUTLINE), DARK_GREY, _OUTLINE)
    for x, y, w, h in (rect.grown(2), rect.grown(1)):
        canvas.fill(Rect(x, y, w, min(h, 1)), WHITE)
        canvas.fill(Rect(x, y, min(w, 1), h), WHITE)


def _draw_bevel(canvas: Canvas, rect: Rect, inset: int, upper: int, lower: int) -> None:
    x, y, w, h = rect.grown(-inset)
    if w > 0 and h > 0:
        canvas.fill(Rect(x, y, w - 1, 1), upper)
        canvas.fill(Rect(x, y, 1, h - 1), upper)
        canvas.fill(Rect(x + 1, y + h - 1, w - 1, 1), lower)
        canvas.fill(Rect(x + w - 1, y + 1, 1, h - 1), lower)


def _shadows(surface: Surface, inner: Rect) -> list[Rect]:
    (x, y, w, h), s = inner, abs(surface.thickness)
    return [Rect(x, y + h + s, w + s, 2 * s), Rect(x + w + s, y, 2 * s, h + 3 * s)]


def _check_mark(look: Look, inner: Rect) -> PlacedText:
    return PlacedText(look.font, inner.x + 2, inner.y, _CHECK_MARK)
