"""The file selector's list: nine rows in a window's frame."""

from gemyahoo.gem.aes import graf, marks
from gemyahoo.gem.aes.draw import body, objc_find
from gemyahoo.gem.aes.file_listing import Entry, Listing
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.frame import Gadget, frame_colours, frame_tree, work_area
from gemyahoo.gem.aes.objects import CENTRE, BoxSpec, Flag, Kind, Obj, State, TedInfo
from gemyahoo.gem.aes.window import VERTICAL, slider
from gemyahoo.gem.vdi.geometry import Point, Rect

ROWS = 9
_GADGETS = Gadget.NAME | Gadget.CLOSER | VERTICAL
_FOLDER_MARK = "\x07"


class FileList:
    """Fills the form's box "list"."""

    def __init__(self, form: Form) -> None:
        self._form, self._gem, self._box = form, form.gem, form["list"]
        self.listing, self._mask = Listing(), ""
        self.cursor: int | None = None
        """The entry that is lit."""
        self._first = 0
        look = self._gem.look
        self._parts = {part.name: part for part in self._frame()}
        self._parts["closer"].set_flag(Flag.SELECTABLE | Flag.EXIT)
        work = work_area(look, _GADGETS, self._box.rect._replace(x=0, y=0))
        top, indent = work.y + (work.h - ROWS * look.ch) // 2, 2 * look.cw
        self._rows = [
            (
                Obj(Kind.TEXT, Rect(work.x, y, indent, look.ch), TedInfo("", just=CENTRE)),
                Obj(Kind.STRING, Rect(work.x + indent, y, work.w - indent, look.ch), ""),
            )
            for y in range(top, top + ROWS * look.ch, look.ch)
        ]
        paper = Obj(Kind.BOX, work.grown(1), BoxSpec(0x1100, 1))
        self._box.children = [paper, *self._parts.values(), *(obj for row in self._rows for obj in row)]

    @property
    def lit(self) -> Entry | None:
        return None if self.cursor is None else self.listing.entries[self.cursor]

    def show(self, listing: Listing, mask: str) -> None:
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

    def seek(self, start: str) -> None:
        """Scroll to the first name that begins so, unless it is in view."""
        names = (entry.name.casefold() for entry in self.listing.entries)
        index = next((n for n, name in enumerate(names) if name.startswith(start.casefold())), self._first)
        self.cursor = None
        self.scroll(0 if not start or 0 <= index - self._first < ROWS else index - self._first)

    def holds(self, at: Point) -> bool:
        """Whether a press there is the list's; the close box is the form's."""
        part = objc_find(self._gem.look, self._form.root, at)
        return part in self._box.children and part is not self._parts["closer"]

    async def press(self, at: Point) -> int | None:
        """Work the scroll bar, or give the entry under the pointer."""
        gem, part = self._gem, objc_find(self._gem.look, self._form.root, at)
        name = part.name if part else ""
        if part and name in ("up", "down"):
            part.set_state(State.SELECTED)
            await graf.repeat(gem, lambda: self.scroll(1 if name == "down" else -1))
            part.set_state(State.SELECTED, False)
        elif name == "vtrack":
            page = -ROWS if at.y < self._place("vslider").y else ROWS
            await graf.repeat(gem, lambda: self.scroll(page))
        elif name == "vslider":
            position = await graf.slide_box(gem, self._place("vslider"), self._place("vtrack"), vertical=True)
            if position is not None:
                self.scroll(round((len(self.listing.entries) - ROWS) * position / 1000) - self._first)
        indices = (self._first + n for n, row in enumerate(self._rows) if part in row)
        return next((index for index in indices if index < len(self.listing.entries)), None)

    def _place(self, name: str) -> Rect:
        return body(self._gem.look, self._parts[name], self._form.root.rect_of(self._parts[name]))

    def _frame(self) -> list[Obj]:
        look = self._gem.look
        frame = frame_tree(
            look,
            _GADGETS,
            self._box.rect,
            top=True,
            name=f" {self._mask} ",
            vertical=slider(ROWS, len(self.listing.entries), self._first),
            colours=frame_colours(look),
        )
        frame["name"].name, frame["title"].name = "mask", "mask_bar"
        return frame.children

    def _update(self) -> None:
        for part in self._frame():
            self._parts[part.name].rect, self._parts[part.name].spec = part.rect, part.spec
        font, entries = self._gem.look.font, self.listing.entries
        width = self._rows[0][1].rect.w
        remark = self.listing.trouble or ("" if entries else "No files here match.")
        remarks = iter(["", *marks.wrapped(remark, font, width - font.cell_width)])
        for index, (mark, label) in enumerate(self._rows, self._first):
            entry = entries[index] if index < len(entries) else Entry("", False)
            mark.text = _FOLDER_MARK * entry.is_folder
            label.text = marks.abridged(entry.name, width // font.cell_width) or next(remarks, "")
            for obj in (mark, label):
                obj.set_state(State.SELECTED, index == self.cursor)
