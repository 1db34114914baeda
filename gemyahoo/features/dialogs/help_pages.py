"""Breaks a topic of Help into pages."""

from collections.abc import Iterator
from typing import NamedTuple

from gemyahoo.features.dialogs.help_topics import Block, Heading, Term, Topic
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.speech.parts import joined
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK


class Page(NamedTuple):
    marks: list[Mark]
    blocks: list[Block]

    @property
    def spoken(self) -> str:
        return joined(
            f"{block.spoken or block.term}: {block.text}" if isinstance(block, Term) else _words(block)
            for block in self.blocks
        )


class HelpStyle(NamedTuple):
    font: Font
    accent: int
    """The colour of headings, keys and boxes."""

    @property
    def pitch(self) -> int:
        return max(self.font.height, marks.ink_height(self.font) + 2)


def pages(topic: Topic, room: Rect, style: HelpStyle) -> list[Page]:
    """A table of short lines is set in several columns. No block is split, and none leaves its heading."""
    font = style.font
    space = font.width(" ")
    indent = max(
        (font.width(block.term) + 2 * space for block in topic if isinstance(block, Term)), default=0
    )
    widest = max(indent * isinstance(block, Term) + font.width(_words(block)) for block in topic)
    across = max(1, (room.w + space) // (widest + space))
    width = (room.w + space) // across - space
    found = [Page([], [])]
    column = y = 0
    for index, block in enumerate(topic):
        followers = (3 if isinstance(topic[index + 1], Term) else 1) if isinstance(block, Heading) else 0
        together = topic[index : index + 1 + followers]
        needed = sum(_height(each, width, indent, style) for each in together)
        if y and not (isinstance(block, Term) or isinstance(topic[index - 1], Heading)):
            y += style.pitch // 2
        if y and y + needed > room.h:
            column, y = (column + 1) % across, 0
            found += [] if column else [Page([], [])]
        at = Point(room.x + column * (width + space), room.y + y)
        found[-1].marks.extend(_marks(block, at, width, indent, style))
        found[-1].blocks.append(block)
        y += _height(block, width, indent, style)
    return found


def _words(block: Block) -> str:
    return block if isinstance(block, str) else block.text


def _lines(block: Block, width: int, indent: int, font: Font) -> list[str]:
    return marks.wrapped(_words(block), font, width - indent * isinstance(block, Term))


def _height(block: Block, width: int, indent: int, style: HelpStyle) -> int:
    rule = style.pitch // 3 * isinstance(block, Heading)
    return len(_lines(block, width, indent, style.font)) * style.pitch + rule


def _marks(block: Block, at: Point, width: int, indent: int, style: HelpStyle) -> Iterator[Mark]:
    line = Rect(*at, width, style.pitch)
    if isinstance(block, Term):
        yield marks.label(line, block.term, style.font, style.accent)
        line = line.moved(indent, 0)
    for text in _lines(block, width, indent, style.font):
        yield marks.label(line, text, style.font, style.accent if isinstance(block, Heading) else BLACK)
        line = line.moved(0, style.pitch)
    if isinstance(block, Heading):
        yield marks.fill(line._replace(h=1), style.accent)
