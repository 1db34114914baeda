"""The Preferences dialog."""

from __future__ import annotations

import string
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gemyahoo.gem.aes.events import Event, Text
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.sound.cues import Setting
from gemyahoo.table import defaults
from gemyahoo.table.dialogs.colour_popup import offer_colours
from gemyahoo.table.dialogs.font_rows import FontRows
from gemyahoo.table.dialogs.notices import tell_notices
from gemyahoo.table.dialogs.roomy import roomy
from gemyahoo.table.preferences import ROLL_SECONDS, Names
from gemyahoo.table.view.die_picture import DiceStyle

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp

# The dialog's objects are named after the settings.
_COLOURS = "dice_color", "background", "dice_window", "name_color", "score_color", "text_color"
_SWITCHES = "sorted_dice", "click_keeps", "confirm_zero"
_SOUNDS = {
    Setting.NONE: "No Sound",
    Setting.EFFECTS: "Effects",
    Setting.COMMENTS: "Comments",
    Setting.ALL: "Play All",
}
_DICE = {
    DiceStyle.DICE: "Dice",
    DiceStyle.NUMBERS: "Numbers",
    DiceStyle.COLOR: "Color Dice",
    DiceStyle.SMALL: "Small Dice",
}


async def set_preferences(app: GameApp) -> None:
    """Every change shows at once behind the dialog, and CANCEL takes them all back."""
    on_opening, stack = defaults.snapshot(app), app.windows
    async with app.dialog(roomy(app, "preferences")) as form:
        accepted = await _Dialog(app, form).run()
        if not accepted and defaults.snapshot(app) != on_opening:
            defaults.restore(app, on_opening)
            for window in stack:
                app.gem.stack(window)


class _Dialog:
    def __init__(self, app: GameApp, form: Form) -> None:
        self._app, self._form, self._fonts = app, form, FontRows(app, form)
        # The sizes come late in the dialog: Tab starts at the top, and Escape cancels at once.
        form.focus = None
        form.on_change, form.intercept = self._changed, self._digits_go_to_point_size
        self._show()
        self._fonts.show()

    async def run(self) -> bool:
        """Whether it ended with OK."""
        while (button := await self._form.do()) != "cancel":
            self._say("")
            if button == "font":
                await self._fonts.pick_font()
            elif button == "sizes":
                await self._fonts.pick_size()
            elif button == "load":
                self._load()
            elif await self._fonts.accept():
                if button == "ok":
                    return True
                self._save()
            await tell_notices(self._app)
        return False

    def _save(self) -> None:
        self._say("Saved" if self._app.store.save_preferences(defaults.snapshot(self._app)) else "Not Saved")

    def _load(self) -> None:
        defaults.restore(self._app, self._app.store.preferences())
        self._show()
        self._fonts.show()
        self._say("Loaded")

    def _say(self, outcome: str) -> None:
        self._form.set_label("heading", f"Preferences {outcome}".strip())

    def _changed(self, name: str) -> None:
        form = self._form
        self._say("")
        if name in form.fields:
            self._fonts.typed(name)
        else:
            change: dict[str, Any] = {name: form.selected(name) if name in _SWITCHES else form.choices[name]}
            self._app.set_preferences(replace(self._app.preferences, **change))
            self._show()

    def _digits_go_to_point_size(self, event: Event) -> bool:
        if isinstance(event, Text) and event.text in string.digits and self._form.focus is None:
            self._form.focus = self._form["points"]
            self._form.edit("points", "")
        return False

    def _show(self) -> None:
        form, chosen = self._form, self._app.preferences
        percents = sorted({*range(0, 101, 10), chosen.comments})
        form.offer("sound", [Option(*choice) for choice in _SOUNDS.items()], chosen.sound)
        form.offer("comments", [Option(percent, f"{percent}%") for percent in percents], chosen.comments)
        form.offer("roll", [Option(speed, speed.title()) for speed in ROLL_SECONDS], chosen.roll)
        form.offer("names", [Option(names, names.title()) for names in Names], chosen.names)
        self._show_dice()
        for name in _COLOURS:
            offer_colours(form, name, getattr(chosen, name))
        for name in _SWITCHES:
            form.select(name, getattr(chosen, name))

    def _show_dice(self) -> None:
        """The button names the dice that this mode shows, whatever is stored."""
        form, chosen, mode = self._form, self._app.preferences, self._app.gem.look.mode
        options = [
            Option(style, label, enabled=replace(chosen, dice=style).dice_in(mode) is style)
            for style, label in _DICE.items()
        ]
        form.offer("dice", options, shown := chosen.dice_in(mode))
        form.enable("dice", sum(option.enabled for option in options) > 1)
        for name in "dice_color", "dice_color_label":
            form.show(name, shown is not DiceStyle.COLOR)
