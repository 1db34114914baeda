"""The Set Video dialog."""

from collections.abc import Callable

from gemyahoo.errors import GemYahooError
from gemyahoo.features.dialogs.stretching import is_wide, stretched
from gemyahoo.features.machine_settings import MONITOR_LOOKS, SCALINGS, Picture
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.vdi.modes import (
    LARGEST_CARD,
    MACHINES,
    MODES,
    SMALLEST_CARD,
    TRUE_COLOUR,
    Machine,
    Mode,
    card_shaped_like,
    mode_named,
)
from gemyahoo.language import Phrase, tr, tr_plural, tr_within, worded

_CARDS = "800x600", "1024x768", "1280x720", "1280x1024", "1366x768", "1920x1080", "2560x1440", "3840x2160"
_MACHINES = {"st": "ST", "ste": "STE", "tt": "TT", "falcon": "Falcon"}
_SCALINGS = Phrase("Fill the screen"), Phrase("Integer: whole multiples"), Phrase("4:3, as on a monitor")
_OLDER_MODES = {
    "st-low": ("ST", Phrase.within("resolution", "Low")),
    "st-medium": ("ST", Phrase.within("resolution", "Medium")),
    "st-high": ("ST", Phrase.within("resolution", "High")),
    "tt-low": ("TT", Phrase.within("resolution", "Low")),
    "tt-medium": ("TT", Phrase.within("resolution", "Medium")),
    "tt-high": ("TT", Phrase.within("resolution", "High")),
}
"""The family and the name of each mode from before the Falcon."""
_LONGEST_TYPED = 24


async def set_video(
    app: Application,
    host_screen: tuple[int, int],
    picture: Picture,
    show: Callable[[Picture], None],
    keep: Callable[[Picture], None],
) -> None:
    """Scaling and the monitor's looks show at once; the mode changes when the dialog has gone."""
    gem = app.gem
    async with app.dialog(stretched(app, "video")) as form:
        dialog = _Dialog(app, form, card_shaped_like(*host_screen), picture, show)
        accepted = await dialog.run()
    if not accepted:
        show(picture)
        return
    keep(dialog.picture)
    if (dialog.mode, dialog.machine) != (gem.look.mode, gem.machine):
        gem.set_mode(dialog.mode, dialog.machine)


class _Dialog:
    def __init__(
        self, app: Application, form: Form, own_card: Mode, picture: Picture, show: Callable[[Picture], None]
    ) -> None:
        self._app, self._form, self._show_picture = app, form, show
        self._own_card = own_card
        self.mode, machine = app.gem.look.mode, app.gem.machine.name
        scaling, looks = picture
        form.choices["machine"] = None if machine == self.mode.machine else machine
        form.offer("scaling", [Option(*choice) for choice in zip(SCALINGS, _SCALINGS, strict=True)], scaling)
        for look in MONITOR_LOOKS:
            form.select(look, look in looks)
        form.focus, form.on_change = None, self._changed
        self._show_card()
        self._show()

    async def run(self) -> bool:
        """Whether it ended with OK."""
        while await self._form.do() == "ok":
            if self._typed_mode():
                return True
            least, most = (f"{width}x{height}" for width, height in (SMALLEST_CARD, LARGEST_CARD))
            typed = self._form.fields["card"].value.strip()
            text = tr(
                'No card shows "{typed}". Type WIDTHxHEIGHT, from {least} to {most}.',
                typed=typed,
                least=least,
                most=most,
            )
            await alert(self._app, text, icon=Icon.STOP)
        return False

    @property
    def machine(self) -> Machine:
        return MACHINES[self._form.choices["machine"] or self.mode.machine]

    @property
    def picture(self) -> Picture:
        return Picture(self._form.choices["scaling"], frozenset(filter(self._form.selected, MONITOR_LOOKS)))

    def _typed_mode(self) -> Mode | None:
        """With nothing typed, the popup's."""
        try:
            return mode_named(self._form.fields["card"].value.strip() or self.mode.name)
        except GemYahooError:
            return None

    def _changed(self, name: str) -> None:
        if name == "mode":
            self.mode = self._form.choices["mode"]
            self._show_card()
        elif name == "card":
            self.mode = self._typed_mode() or self.mode
        elif name != "machine":
            self._show_picture(self.picture)
        self._show()

    def _show_card(self) -> None:
        self._form.edit("card", "" if self.mode.name in MODES else self.mode.name, _LONGEST_TYPED)

    def _show(self) -> None:
        form, mode, machine = self._form, self.mode, self.machine
        form.offer("mode", _mode_options(self._own_card, terse=not is_wide(form.gem.look)), mode)
        form.set_label("mode", _title(mode))
        natural = Option(None, tr("The mode's own ({machine})", machine=_MACHINES[mode.machine]))
        machines = [natural, *(Option(*choice) for choice in _MACHINES.items())]
        form.offer("machine", machines, form.choices["machine"])
        form.enable("paper", mode.colours == 2)
        form.set_label(
            "result1",
            tr(
                "{width} x {height} pixels, {colors}",
                width=mode.width,
                height=mode.height,
                colors=_depth(mode),
            ),
        )
        look = tr("3D look") if machine.three_d else tr("flat look")
        sound = tr("DMA sound") if machine.dma else tr("chip sound")
        form.set_label("result2", f"{_MACHINES[machine.name]}: {look}, {sound}")


def _mode_options(own_card: Mode, terse: bool) -> list[Option]:
    """Terse labels keep a submenu from covering its family's name on a narrow screen."""
    families: dict[str, list[Option]] = {}
    for mode in (*sorted(MODES.values(), key=_falcon_order), *map(mode_named, _CARDS)):
        families.setdefault(_family(mode), []).append(Option(mode, _label(mode, terse)))
    families[_family(own_card)].insert(
        0, Option(own_card, tr("This screen") if terse else tr("This screen's shape"))
    )
    return [Option(None, family, submenu=options) for family, options in families.items()]


def _falcon_order(mode: Mode) -> tuple[int, ...]:
    """The ST's and TT's modes stay first, as they are; the Falcon's run from large to small."""
    return (mode.width % 320 > 0, -mode.width, -mode.height, mode.colours) if mode.machine == "falcon" else ()


def _family(mode: Mode) -> str:
    if mode.name not in MODES:
        return tr("Graphics Card")
    if mode.name in _OLDER_MODES:
        return _OLDER_MODES[mode.name][0]
    return "Falcon Overscan" if mode.width % 320 else "Falcon RGB" if mode.height % 240 else "Falcon VGA"


def _label(mode: Mode, terse: bool = False) -> str:
    """Within its family."""
    if mode.name not in MODES:
        return mode.name
    if mode.name in _OLDER_MODES:
        return worded(_OLDER_MODES[mode.name][1])
    size, depth = (
        f"{mode.width}x{mode.height}",
        {2: tr_within("short", "mono"), TRUE_COLOUR: tr_within("short", "true")}.get(
            mode.colours, mode.colours
        ),
    )
    return f"{size} {depth}" if terse else f"{size}, {_depth(mode)}"


def _title(mode: Mode) -> str:
    maker = _family(mode) if mode.name in _OLDER_MODES else "Falcon" if mode.name in MODES else tr("Card")
    return f"{maker} {_label(mode)}"


def _depth(mode: Mode) -> str:
    return {2: tr("monochrome"), TRUE_COLOUR: tr("true color")}.get(
        mode.colours, tr_plural("{n} color", "{n} colors", mode.colours)
    )
