"""The Font, Point Size and Width Size settings of the Preferences dialog."""

from pathlib import Path

from gemyahoo.features.preference_keeper import PreferenceKeeper
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.vdi.font_faces import OWN_FACES, SYSTEM, is_outline
from gemyahoo.language import Phrase, tr
from gemyahoo.storage.folder import DataFolder
from gemyahoo.views.screen.preferences import POINT_SIZES

_FIELDS = "points", "width"
# Translators: a font's size, on a button of 4 letters
_AUTO = Phrase.within("short", "Auto")


class FontRows:
    """Each change goes straight into the program's preferences."""

    def __init__(self, form: Form, keeper: PreferenceKeeper, folder: DataFolder) -> None:
        self._form, self._keeper, self._folder = form, keeper, folder
        self._app = keeper.view.app
        self._faces = {face.name: face for face in (SYSTEM, *OWN_FACES)}

    def show(self) -> None:
        for name in _FIELDS:
            self._form.edit(name, str(getattr(self._keeper.preferences, name) or ""))
        self._show_buttons()

    def typed(self, name: str) -> None:
        """Half a number, or a wrong one, changes nothing for now."""
        if (size := self._size_in(name)) is not None:
            self._keeper.change(**{name: size})
            self._show_buttons()

    async def pick_font(self) -> None:
        await self._search()
        options = [Option(name, name) for name in self._faces]
        if option := await self._form.pop_up("font", options, self._keeper.preferences.font):
            face = self._faces[option.value]
            self._keeper.change(font=face.name, font_file=face.file)
            self.show()

    async def pick_size(self) -> None:
        chosen = self._keeper.preferences
        if chosen.font not in self._faces:
            await self._search()
        sizes = self._faces.get(chosen.font, SYSTEM).sizes
        options = [
            Option(size, str(size) if size else _AUTO)
            for size in (0, *sizes)
            if not size or size in POINT_SIZES
        ]
        if option := await self._form.pop_up("sizes", options, chosen.points):
            width = option.value if self._outline else 0
            self._keeper.change(points=option.value, width=width)
            self.show()

    async def accept(self) -> bool:
        """Whether the typed sizes will do; if not, an alert has said why."""
        for name in _FIELDS:
            if self._size_in(name) is None:
                await alert(self._app, _refusal(name, self._form.fields[name].value), icon=Icon.STOP)
                self._form.focus = self._form[name]
                return False
        return True

    @property
    def _outline(self) -> bool:
        chosen = self._keeper.preferences
        face = self._faces.get(chosen.font)
        return face.outline if face else is_outline(Path(chosen.font_file))

    def _size_in(self, name: str) -> int | None:
        size = int(self._form.fields[name].value or 0)
        return size if not size or size in POINT_SIZES else None

    def _show_buttons(self) -> None:
        form, chosen = self._form, self._keeper.preferences
        form.set_label("font", chosen.font)
        form.set_label("sizes", "\x02" if chosen.points else _AUTO)
        for name in "width", "width_label":
            form.show(name, self._outline)

    async def _search(self) -> None:
        gem, fonts = self._app.gem, self._keeper.view.fonts
        self._folder.make_folders()
        with gem.pointer("bee"):
            faces = fonts.faces(await gem.offload(fonts.search()))
        self._faces = {face.name: face for face in faces}
        await self._keeper.troubles.tell_all(self._app)


def _refusal(field: str, typed: str) -> str:
    sizes = {"typed": typed, "least": POINT_SIZES[0], "most": POINT_SIZES[-1]}
    if field == "points":
        return tr(
            "Point Size can't be {typed}. Type {least} to {most}, or nothing for the largest that fits.",
            **sizes,
        )
    return tr(
        "Width Size can't be {typed}. Type {least} to {most}, or nothing for true proportions.", **sizes
    )
