"""The file selector (fsel_exinput), on the host's folders as drives."""

import os
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.drives import Drive
from gemyahoo.gem.aes.events import Button, Event, Key, Press, Wheel
from gemyahoo.gem.aes.file_list import ROWS, FileList
from gemyahoo.gem.aes.file_listing import is_folder, is_mask, matcher, read_folder
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.mouse import WHEEL_LINES
from gemyahoo.gem.aes.objects import Obj
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.aes.speech.parts import joined, listed, place_in_list
from gemyahoo.language import tr, worded

_LONGEST_PATH = 4096
_STEPS = {"up": -1, "down": 1, "page-up": -ROWS, "page-down": ROWS}


async def select_file(
    app: Application,
    title: str,
    folder: Path,
    mask: str,
    name: str = "",
    places: Mapping[str, Path] = MappingProxyType({}),
) -> Path | None:
    """Ask for a file, which need not exist; None for Cancel. `places` get buttons after the drives'."""

    def tree(look: Look) -> Obj:
        return app.gem.resource.tree("wide_selector" if look.mode.width >= 640 else "selector", look)

    async with app.dialog(tree) as form:
        form.set_label("title", title)
        return await _Selector(form, folder.absolute(), mask, name, places).run()


class _Selector:
    def __init__(self, form: Form, folder: Path, mask: str, name: str, places: Mapping[str, Path]) -> None:
        self._form, self._gem, self._folder, self._mask = form, form.gem, folder, mask
        self._list = FileList(form)
        self._press: Press | None = None
        self._drive = self._gem.drives.drive_of(folder)
        drives = [
            Option((each.folder, each), f"{each.letter}: {worded(each.label)}".strip())
            for each in form.gem.drives
        ]
        others = [Option((place, None), label) for label, place in places.items()]
        self._buttons = self._label_buttons([*drives, *others])
        form.edit("path", self._path_text, _LONGEST_PATH)
        form.edit("name", name, _LONGEST_PATH)
        form.focus = form["name"]
        self._path, self._name = form.fields["path"], form.fields["name"]
        self._name.offered = True
        form.intercept, form.on_change = self._intercept, self._changed
        form.readings["list"], form.captions["closer"] = self._spoken_list, tr("Parent folder")

    async def run(self) -> Path | None:
        await self._enter(self._folder, self._drive)
        while (button := await self._form.do()) != "cancel":
            if button == "closer":
                at_root = self._folder == self._drive.folder
                await self._enter(self._folder if at_root else self._folder.parent, self._drive)
            elif button in self._buttons:
                await self._go_to(button)
            elif path := await (self._accept() if button == "ok" else self._clicked()):
                return path
        return None

    @property
    def _path_text(self) -> str:
        return self._drive.name_of(self._folder).removesuffix("\\") + f"\\{self._mask}"

    def _spoken_list(self) -> str:
        """A file that is lit needs no name here: the field is given it."""
        listing, lit, cursor = self._list.listing, self._list.lit, self._list.cursor
        if lit and cursor is not None:
            place = place_in_list(cursor, len(listing.entries))
            return listed(lit.label, tr("folder"), place) if lit.is_folder else place
        count = tr("Files and folders: {n}. The down arrow goes through them.", n=len(listing.entries))
        return joined(
            [self._path_text, listing.trouble or (count if listing.entries else tr("No files here match."))]
        )

    def _label_buttons(self, places: list[Option]) -> dict[str, list[Option]]:
        """Each button's places; the last pops up all those that have no button of their own."""
        buttons = [obj.name for obj in self._form["drives"].children]
        shares = {button: places[n : n + 1] for n, button in enumerate(buttons)}
        shares[buttons[-1]] = places[len(buttons) - 1 :]
        for button, share in shares.items():
            self._form.show(button, bool(share))
            self._form.set_label(button, share[0].label if len(share) == 1 else tr("More..."))
        return shares

    async def _go_to(self, button: str) -> None:
        options = self._buttons[button]
        here = self._drive.folder, self._drive
        option = options[0] if len(options) == 1 else await self._form.pop_up(button, options, here)
        self._light_drive()
        if option:
            await self._enter(*option.value)

    def _light_drive(self) -> None:
        for button, options in self._buttons.items():
            self._form.select(button, any(option.value[1] == self._drive for option in options))

    async def _enter(self, folder: Path, drive: Drive | None) -> None:
        """A folder may lie on several drives, so the one that it was reached by is kept."""
        self._folder = folder
        self._drive = (
            drive if drive and folder.is_relative_to(drive.folder) else self._gem.drives.drive_of(folder)
        )
        self._light_drive()
        self._path.set(self._path_text)
        self._form.focus = self._form["name"]
        with self._gem.pointer("bee"):
            self._list.show(await self._gem.offload(read_folder, self._drive, folder, self._mask), self._mask)

    async def _clicked(self) -> Path | None:
        assert self._press
        press, index = self._press, await self._list.press(self._press.at)
        # The second half of a double click on a folder must not act on what has come to lie under it.
        if index is None or (press.clicks == 2 and index != self._list.cursor):
            return None
        self._light(index)
        opens = press.clicks == 2 or self._list.listing.entries[index].is_folder
        return await self._accept() if opens else None

    def _light(self, index: int) -> None:
        self._list.light(index)
        self._path.set(self._path_text)
        self._form.focus = self._form["name"]
        if (entry := self._list.lit) and not entry.is_folder:
            self._name.set(entry.name)
            self._name.offered = False

    async def _accept(self) -> Path | None:
        """OK: the file, unless there is a folder to go to first."""
        if self._path.value != self._path_text:
            await self._follow(*self._typed(self._path.value))
            return None
        lit = self._list.lit
        path, drive = (self._folder / lit.name, self._drive) if lit else self._typed(self._name.value)
        if lit and lit.is_folder:
            await self._enter(path, drive)
        elif not (lit or self._name.value.strip()):
            self._gem.bell()
        elif is_folder(path) or (is_mask(path.name) and not os.path.lexists(path)):
            self._name.set("")
            await self._follow(path, drive)
        else:
            return path
        return None

    def _typed(self, text: str) -> tuple[Path, Drive | None]:
        return self._gem.drives.typed(text, self._folder, self._drive)

    async def _follow(self, path: Path, drive: Drive | None) -> None:
        """Go where a typed path leads. It may end in a folder, a mask or a file's name."""
        if is_folder(path):
            pass
        elif is_mask(path.name):
            path, self._mask = path.parent, path.name
        elif os.path.lexists(path) or (path.suffix and matcher(self._mask)(path.name)):
            self._name.set(path.name)
            path = path.parent
        await self._enter(path, drive)

    def _changed(self, field: str) -> None:
        if field == "name":
            self._list.seek(self._name.value)

    def _intercept(self, event: Event) -> str | bool:
        match event:
            case Press(at, Button.LEFT) if self._list.holds(at):
                self._press = event
                return "list"
            case Wheel(_, _, notches):
                self._list.scroll(WHEEL_LINES * notches)
                return True
            case Key(name) if name in _STEPS:
                return self._step(_STEPS[name])
        return False

    def _step(self, step: int) -> bool:
        """The arrows go from the name down the list, and from its head up to the close box."""
        form, cursor, count = self._form, self._list.cursor, len(self._list.listing.entries)
        if form.focus is form["closer"] and step > 0:
            form.focus = form["name"]
        elif form.focus is not form["name"] and abs(step) == 1:
            return False
        if step == -1 and cursor == 0:
            self._list.light(None)
            form.show_focus(form["closer"])
        elif count and (cursor is not None or step > 0):
            self._light(self._list.entry_after(step))
        else:
            return False
        return True
