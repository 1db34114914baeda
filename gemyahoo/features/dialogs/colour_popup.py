"""A popup button that picks one of the mode's colours."""

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, RED
from gemyahoo.language import Phrase
from gemyahoo.views.style.colours import brightness

_FIRST_TEN = (
    Phrase("White"),
    Phrase("Black"),
    Phrase("Red"),
    Phrase("Green"),
    Phrase("Blue"),
    Phrase("Cyan"),
    Phrase("Yellow"),
    Phrase("Magenta"),
    Phrase("Light Gray"),
    Phrase("Dark Gray"),
)
_LIGHT_HUES = (
    Phrase("Light Red"),
    Phrase("Light Green"),
    Phrase("Light Blue"),
    Phrase("Light Cyan"),
    Phrase("Light Yellow"),
    Phrase("Light Magenta"),
)
_DARK_HUES = (
    Phrase("Dark Red"),
    Phrase("Dark Green"),
    Phrase("Dark Blue"),
    Phrase("Dark Cyan"),
    Phrase("Dark Yellow"),
    Phrase("Dark Magenta"),
)
_FAMILIES = {
    Phrase("Grays"): range(16, 32),
    Phrase("Bright Hues"): range(32, 122),
    Phrase("Medium Hues"): range(122, 188),
    Phrase("Dark Hues"): range(188, 230),
    Phrase("Darkest Hues"): range(230, 256),
}


def offer_colours(form: Form, name: str, colour: int) -> None:
    """The button shows a swatch with the colour's number; for one that the mode lacks, only the number."""
    form.offer(name, _options(form.gem), colour)
    form.set_label(name, "")
    form.drawings[name] = lambda rect: _swatch(form.gem, rect, colour)


def _options(gem: Gem) -> list[Option]:
    pens = gem.look.mode.pens
    options = [Option(colour, _name(gem, colour), swatch=colour) for colour in range(min(pens, 16))]
    for family, colours in _FAMILIES.items() if pens > 16 else ():
        options.append(Option(None, family, submenu=[Option(n, str(n), swatch=n) for n in colours]))
    return options


def _name(gem: Gem, colour: int) -> str:
    if colour < len(_FIRST_TEN):
        return _FIRST_TEN[colour]
    # The second set of hues is dark on a Falcon, and light on the other machines.
    hue = colour - len(_FIRST_TEN)
    return (_LIGHT_HUES if brightness(gem, colour) > brightness(gem, RED + hue) else _DARK_HUES)[hue]


def _swatch(gem: Gem, button: Rect, colour: int) -> list[Mark]:
    look = gem.look
    number = Rect(button.right - 3 * look.cw - 1, button.y, 3 * look.cw, button.h)
    patch = Rect(button.x + 2, button.y, number.x - button.x - 3, button.h).grown(0, -look.ch // 8)
    shown = [marks.fill(patch, colour), marks.ring(patch, BLACK)] if colour < look.mode.pens else []
    return [*shown, marks.label(number, str(colour), look.font, align=Align.CENTRE)]
