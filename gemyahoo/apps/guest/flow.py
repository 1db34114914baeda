"""Sets a page from the top down, however long it gets."""

from collections.abc import Iterable
from functools import cached_property

from gemyahoo.features.dialogs.help_topics import Block, Heading, Term
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.aes.speech.drawn import plain, words_in
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import OWN_SANS
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE
from gemyahoo.language import worded
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.type_sizes import first_fitting


def text_fonts(stage: Stage) -> tuple[Font, ...]:
    """The system's, and then narrower ones for words that would else be cut."""
    return stage.gem.look.font, stage.fonts.font(OWN_SANS.name, 11), stage.fonts.font(OWN_SANS.name, 9)


def squeezed(
    room: Rect, text: str, fonts: Iterable[Font], colour: int = BLACK, align: Align = Align.LEFT
) -> Mark:
    """One line, which is cut only if not even the last font has room for it."""
    return marks.fitted(room, text, first_fitting(fonts, [(text, room.w)]), colour, align)


class Flow:
    def __init__(self, stage: Stage, width: int, margin: int = 12) -> None:
        self.stage, self.fonts, self.font = stage, text_fonts(stage), stage.gem.look.font
        self.narrow_font = self.fonts[1]
        self.marks: list[Mark] = []
        self.captions: dict[Rect, str] = {}
        """What is read aloud for pictures, and for whole paragraphs in place of their lines."""
        self._lines: set[Mark] = set()
        self.width, self._margin = width - 2 * margin, margin
        self._y = margin * 2 // 3

    @property
    def height(self) -> int:
        return self._y + self._margin * 2 // 3

    @cached_property
    def words(self) -> str:
        """For a screen reader, once the page is set."""
        return words_in((mark for mark in self.marks if mark not in self._lines), self.captions)

    def row(self, height: int) -> Rect:
        """Take the next so many pixels."""
        self._y += height
        return Rect(self._margin, self._y - height, self.width, height)

    def text(self, text: str, colour: int = BLACK, font: Font | None = None, indent: int = 0) -> None:
        font = font or self.font
        self.captions[self.row(0)._replace(h=font.height).moved(indent, 0)] = plain(worded(text))
        for line in marks.wrapped(worded(text), font, self.width - indent):
            self.marks.append(marks.label(self.row(font.height + 2).moved(indent, 0), line, font, colour))
            self._lines.add(self.marks[-1])

    def heading(self, text: str) -> None:
        for line in marks.wrapped(worded(text), self.font, self.width - 1):
            self.marks.append(marks.label(self.row(22), line, self.font, BLUE, effects=Effect.BOLD))
        self.marks.append(marks.fill(self.row(4)._replace(h=1), BLUE))

    def blocks(self, blocks: Iterable[Block]) -> None:
        """The terms of each table are lined up; long ones stand above their texts."""
        blocks, indent = list(blocks), 0
        for at, block in enumerate(blocks):
            if isinstance(block, Term):
                indent = indent or self._indent(blocks[at:])
                self.marks.append(
                    marks.label(self.row(0)._replace(h=18), worded(block.term), self.font, BLUE)
                )
                is_beside = indent <= self.width * 3 // 5
                self.row(0 if is_beside else 18)
                self.text(block.text, indent=indent if is_beside else 16)
                continue
            if at and not isinstance(blocks[at - 1], Heading):
                self.row(8)
            indent = 0
            self.heading(block.text) if isinstance(block, Heading) else self.text(block)

    def _indent(self, blocks: Iterable[Block]) -> int:
        widest = 0
        for block in blocks:
            if not isinstance(block, Term):
                break
            widest = max(widest, self.font.width(f"{worded(block.term)} "))
        return widest
