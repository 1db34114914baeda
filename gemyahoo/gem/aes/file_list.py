"""The file selector's list: nine rows in a window's frame."""

from gemyahoo.gem.aes import graf, marks
from gemyahoo.gem.aes.draw import body, objc_find
from gemyahoo.gem.aes.file_listing import FolderContents, FolderEntry
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.frame import Gadget, frame_colours, frame_tree, work_area
from gemyahoo.gem.aes.objects import CENTRE, BoxSpec, Flag, Kind, Obj, State, TedInfo
from gemyahoo.gem.aes.screen import spot_at
from gemyahoo.gem.aes.window import VERTICAL, slider
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import tr, worded

ROWS = 9
_GADGETS = Gadget.NAME | Gadget.CLOSER | VERTICAL
_SCROLLING = ("up", "down", "vtrack", "vslider")
_FOLDER_MARK = "\x07"


class FileList:
    """Fills the form's box "list"."""

    def __init__(self, form: Form) -> None:
        self._form, self._gem, self._box = form, form.gem, form["list"]
        self.listing, self._mask = FolderContents(trouble=tr("Reading...")), ""
        self.cursor: int | None = None
        """The entry that is lit."""
        self._first = 0
        self._pressed: str | None = None
        look = self._gem.look
        # The close box is the one part of the frame that the keyboard can reach.
        closer = self._frame()["closer"]
        closer.set_flag(Flag.SELECTABLE | Flag.EXIT)
        work = work_area(look, _GADGETS, self._box.rect._replace(x=0, y=0))
        top, indent = 1 + (work.h - ROWS * look.ch) // 2, 2 * look.cw
        self._rows = [
            (
                Obj(Kind.TEXT, Rect(1, y, indent, look.ch), TedInfo("", just=CENTRE)),
                Obj(Kind.STRING, Rect(1 + indent, y, work.w - indent, look.ch), ""),
            )
            for y in range(top, top + ROWS * look.ch, look.ch)
        ]
        paper = Obj(Kind.BOX, work.grown(1), BoxSpec(0x1100, 1), name="rows")
        paper.children = [obj for row in self._rows for obj in row]
        self._box.children = [paper, closer]
        self._update()

    @property
    def lit(self) -> FolderEntry | None:
        return None if self.cursor is None else self.listing.entries[self.cursor]

    def show(self, listing: FolderContents, mask: str) -> None:
        self.listing, self._mask, self.cursor, self._first = listing, mask, None, 0
        self._update()

    def scroll(self, lines: int) -> None:
        self._first = max(0, min(self._first + lines, len(self.listing.entries) - ROWS))
        self._update()

    def light(self, index: int | None) -> None:
        """Move the cursor, and bring it into view."""
        self.cursor = index
        place = 0 if index is None else index - self._first
        self.scroll(min(0, place) + max(0, place - (ROWS - 1)))

    def entry_after(self, lines: int) -> int:
        """The entry so many lines from the cursor. With none lit, one line down is the first in view."""
        start = self._first - 1 if self.cursor is None else self.cursor
        return max(0, min(start + lines, len(self.listing.entries) - 1))

    def seek(self, start: str) -> None:
        """Scroll to the first name that begins so, unless it is in view."""
        names = (entry.label for entry in self.listing.entries)
        index = next((n for n, name in enumerate(names) if name.startswith(start.upper())), self._first)
        self.cursor = None
        self.scroll(0 if not start or 0 <= index - self._first < ROWS else index - self._first)

    def holds(self, at: Point) -> bool:
        """Whether a press there is the list's; the close box is the form's."""
        part = objc_find(self._gem.look, self._form.root, at)
        return part in list(self._box.family()) and part is not self._box["closer"]

    async def press(self, at: Point) -> int | None:
        """Work the scroll bar, or give the entry under the pointer."""
        gem, name, places = self._gem, spot_at(self._form, at), self._form.spots
        if name in ("up", "down"):
            self._pressed = str(name)
            await graf.repeat(gem, lambda: self.scroll(1 if name == "down" else -1))
            self._pressed = None
            self._update()
        elif name == "vtrack":
            page = -ROWS if at.y < places["vslider"].y else ROWS
            await graf.repeat(gem, lambda: self.scroll(page))
        elif name == "vslider":
            position = await graf.slide_box(gem, places["vslider"], places["vtrack"], vertical=True)
            if position is not None:
                self.scroll(round((len(self.listing.entries) - ROWS) * position / 1000) - self._first)
        part = objc_find(gem.look, self._form.root, at)
        indices = (self._first + n for n, row in enumerate(self._rows) if part in row)
        return next((index for index in indices if index < len(self.listing.entries)), None)

    def _frame(self) -> Obj:
        look, place = self._gem.look, self._form.root.rect_of(self._box)
        vertical = slider(ROWS, len(self.listing.entries), self._first)
        return frame_tree(
            look,
            _GADGETS,
            place,
            top=True,
            name=f" {self._mask} ",
            vertical=vertical,
            colours=frame_colours(look),
        )

    def _update(self) -> None:
        # Without the window's own outline and shadow.
        look, (_, *parts) = self._gem.look, self._frame().walk()
        for part, _ in parts:
            part.set_state(State.SELECTED, part.name == self._pressed)
        drawing = [marks.object_mark(look, part, rect) for part, rect in parts]
        self._form.drawings["list"] = lambda _: drawing
        self._form.spots = {
            part.name: body(look, part, rect) for part, rect in parts if part.name in _SCROLLING
        }
        self._write_rows()

    def _write_rows(self) -> None:
        font, entries = self._gem.look.font, self.listing.entries
        width = self._rows[0][1].rect.w
        remark = worded(self.listing.trouble) or ("" if entries else tr("No files here match."))
        remarks = iter(["", *marks.wrapped(remark, font, width - font.cell_width)])
        for index, (mark, label) in enumerate(self._rows, self._first):
            entry = entries[index] if index < len(entries) else FolderEntry("", "", False)
            mark.text = _FOLDER_MARK * entry.is_folder
            label.text = marks.abridged(entry.label, width // font.cell_width) or next(remarks, "")
            for obj in (mark, label):
                obj.set_state(State.SELECTED, index == self.cursor)
