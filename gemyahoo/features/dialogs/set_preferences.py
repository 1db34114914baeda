"""The Preferences dialog."""

import string

from gemyahoo.features.dialogs.colour_popup import offer_colours
from gemyahoo.features.dialogs.font_rows import FontRows
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.features.preference_keeper import PreferenceKeeper
from gemyahoo.gem.aes.events import Event, Text
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.language import Phrase, numeral, tr
from gemyahoo.sound.cues import SoundChoice
from gemyahoo.storage.folder import DataFolder
from gemyahoo.views.die.picture import DiceStyle
from gemyahoo.views.screen.preferences import PACES, ROLL_SECONDS, NameEmphasis

# The dialog's objects are named after the settings.
_COLOURS = "dice_color", "background", "dice_window", "name_color", "score_color", "text_color"
_SWITCHES = "sorted_dice", "confirm_zero"
_SOUNDS = {
    SoundChoice.NONE: Phrase("No Sound"),
    SoundChoice.EFFECTS: Phrase("Effects"),
    SoundChoice.COMMENTS: Phrase("Comments"),
    SoundChoice.ALL: Phrase("Play All"),
}
_SPEEDS = dict(
    zip(
        ROLL_SECONDS,
        (
            Phrase.within("speed", "Slow"),
            Phrase.within("speed", "Medium"),
            Phrase.within("speed", "Brisk"),
            Phrase.within("speed", "Fast"),
            Phrase.within("speed", "Instant"),
        ),
        strict=True,
    )
)
_NAMES = {
    NameEmphasis.BOLD: Phrase.within("type of the names", "Bold"),
    NameEmphasis.LIGHT: Phrase.within("type of the names", "Light"),
    NameEmphasis.BOTH: Phrase.within("type of the names", "Both"),
    NameEmphasis.NEITHER: Phrase.within("type of the names", "Neither"),
}
_DICE = {
    DiceStyle.DICE: Phrase("Dice"),
    DiceStyle.NUMBERS: Phrase("Numbers"),
    DiceStyle.COLOR: Phrase("Color Dice"),
    DiceStyle.SMALL: Phrase("Small Dice"),
}


async def set_preferences(keeper: PreferenceKeeper, folder: DataFolder) -> None:
    """Every change shows at once behind the dialog, and CANCEL takes them all back."""
    app = keeper.view.app
    on_opening, stack = keeper.snapshot(), app.windows
    async with app.dialog(stretched(app, "preferences")) as form:
        accepted = await _Dialog(form, keeper, folder).run()
        if not accepted and keeper.snapshot() != on_opening:
            keeper.restore(on_opening)
            for window in (each for each in stack if each.is_open):
                app.gem.stack(window)


class _Dialog:
    def __init__(self, form: Form, keeper: PreferenceKeeper, folder: DataFolder) -> None:
        self._form, self._keeper, self._fonts = form, keeper, FontRows(form, keeper, folder)
        # The sizes come late in the dialog: Tab starts at the top, and Escape cancels at once.
        form.focus = None
        form.on_change, form.intercept = self._changed, self._digits_go_to_point_size
        self._person = keeper.view.next_person
        form.select("click_keeps", keeper.view.click_keeps)
        form.enable("click_keeps", self._person is not None)
        self._show()
        self._fonts.show()

    async def run(self) -> bool:
        """Whether it ended with OK."""
        while (button := await self._form.do()) != "cancel":
            self._say(tr("Preferences"))
            if button == "font":
                await self._fonts.pick_font()
            elif button == "sizes":
                await self._fonts.pick_size()
            elif button == "load":
                self._load()
            elif await self._fonts.accept():
                self._keep_click()
                if button == "ok":
                    return True
                self._save()
            await self._keeper.troubles.tell_all(self._keeper.view.app)
        return False

    def _keep_click(self) -> None:
        """It is the person's own, and so is stored with them."""
        if self._keeper.view.next_person == self._person:
            self._keeper.view.set_click_keeps(self._form.selected("click_keeps"))

    def _save(self) -> None:
        self._say(tr("Preferences Saved") if self._keeper.save() else tr("Preferences Not Saved"))

    def _load(self) -> None:
        self._keeper.reload()
        self._show()
        self._fonts.show()
        self._say(tr("Preferences Loaded"))

    def _say(self, heading: str) -> None:
        self._form.set_label("heading", heading)

    def _changed(self, name: str) -> None:
        form = self._form
        self._say(tr("Preferences"))
        if name in form.fields:
            self._fonts.typed(name)
        elif name != "click_keeps":
            self._keeper.change(**{name: form.selected(name) if name in _SWITCHES else form.choices[name]})
            self._show()

    def _digits_go_to_point_size(self, event: Event) -> bool:
        if isinstance(event, Text) and event.text in string.digits and self._form.focus is None:
            self._form.focus = self._form["points"]
            self._form.edit("points", "")
        return False

    def _show(self) -> None:
        form, chosen = self._form, self._keeper.preferences
        self._show_sound()
        form.offer("roll", [Option(*choice) for choice in _SPEEDS.items()], chosen.roll)
        form.offer("pace", [Option(pace, _SPEEDS[pace]) for pace in PACES], chosen.pace)
        form.offer("names", [Option(*choice) for choice in _NAMES.items()], chosen.names)
        self._show_dice()
        for name in _COLOURS:
            offer_colours(form, name, getattr(chosen, name))
        for name in _SWITCHES:
            form.select(name, getattr(chosen, name))

    def _show_sound(self) -> None:
        """A machine without DMA sound has no voices: the button names what it plays, whatever is stored."""
        form, chosen, speaks = self._form, self._keeper.preferences, self._form.gem.machine.dma
        options = [Option(each, label, enabled=speaks or not each.voices) for each, label in _SOUNDS.items()]
        heard = chosen.sound if speaks else SoundChoice.EFFECTS if chosen.sound.effects else SoundChoice.NONE
        form.offer("sound", options, heard)
        percents = sorted({*range(0, 101, 10), chosen.comments})
        form.offer(
            "comments", [Option(each, numeral(each / 100, ".0%")) for each in percents], chosen.comments
        )
        for name in "comments", "comments_label":
            form.enable(name, speaks)

    def _show_dice(self) -> None:
        """The button names the dice that this mode shows, whatever is stored."""
        form, chosen, mode = self._form, self._keeper.preferences, self._form.gem.look.mode
        options = [
            Option(style, label, enabled=chosen._replace(dice=style).dice_in(mode) is style)
            for style, label in _DICE.items()
        ]
        form.offer("dice", options, shown := chosen.dice_in(mode))
        form.enable("dice", sum(option.enabled for option in options) > 1)
        for name in "dice_color", "dice_color_label":
            form.show(name, shown is not DiceStyle.COLOR)
