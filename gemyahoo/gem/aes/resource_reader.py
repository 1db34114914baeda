"""Reading resource files, the Atari's and PC GEM's."""

import struct
from bisect import bisect_right
from dataclasses import replace
from pathlib import Path

from gemyahoo.gem.aes import resource_format as rsc
from gemyahoo.gem.aes.objects import (
    BOXES,
    FIELDS,
    RIGHT,
    STRINGS,
    TEXTS,
    BitBlk,
    BoxSpec,
    ColourIcon,
    ColourImage,
    Flag,
    IconBlk,
    Kind,
    Obj,
    Planar,
    Spec,
    TedInfo,
)
from gemyahoo.gem.aes.resource import Resource, ResourceError
from gemyahoo.gem.files import read_with
from gemyahoo.gem.vdi.bitmap import row_bytes, swapped, unpacked
from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.charset import decode
from gemyahoo.gem.vdi.geometry import Point, Rect

MAX_FILE_BYTES = 4 << 20
MAX_ENTRIES = 16384  # in any one table: objects, trees, free strings or images, colour icons
MAX_STRING_BYTES = 16384
MAX_ICON_SIZE = 512
# Records may share their strings and bitmaps, so a small file could otherwise unpack to gigabytes.
MAX_CONTENT_BYTES = 2 * MAX_FILE_BYTES

_KINDS = {int(kind): kind for kind in Kind}
_OBJECT_BYTES = struct.calcsize(">" + rsc.OBJECT)
_DEPTHS = (1, 2, 4, 8)


def read_resource(path: Path | str) -> Resource:
    """Raises ResourceError, naming the file and the cause."""
    return read_with(parse_resource, Path(path), MAX_FILE_BYTES, ResourceError)


def parse_resource(data: bytes) -> Resource:
    """Raises ResourceError, naming the cause."""
    if len(data) > MAX_FILE_BYTES:
        raise ResourceError(f"a resource file may have at most {MAX_FILE_BYTES >> 20} MB")
    return _Reader(data).resource()


def _header(data: bytes) -> tuple[str, int, rsc.ResourceHeader]:
    """The byte order in which the header makes sense, the version, and the rest of it."""
    for order in "><":
        version = int.from_bytes(data[:2], "big" if order == ">" else "little")
        layout = struct.Struct(order + ("4x17L" if version & 3 == 3 else "2x17H"))
        if version not in (0, 1, 3, 4, 5, 7) or len(data) < layout.size:
            continue
        h = rsc.ResourceHeader(*layout.unpack_from(data))
        starts = (*h[:5], h.free_images_at, h.trees_at)
        counts = (h.objects, h.tedinfos, h.iconblks, h.bitblks, h.free_strings, h.free_images, h.trees)
        tables = zip(starts, counts, (_OBJECT_BYTES, 28, 34, 14, 4, 4, 4), strict=True)
        if h.size >= layout.size and all(
            layout.size <= at <= len(data) - n * each for at, n, each in tables if n
        ):
            if max(counts) > MAX_ENTRIES:
                raise ResourceError(f"a resource file may have at most {MAX_ENTRIES} parts of one kind")
            return order, version, h
    raise ResourceError("it is not a GEM resource file, or is cut short")


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.order, self.version, self.header = _header(data)
        self.atari = self.order == ">"
        self.allowance = MAX_CONTENT_BYTES
        self.colour_icons: list[ColourIcon] = []

    def resource(self) -> Resource:
        h = self.header
        records = [
            self.record(rsc.OBJECT, h.objects_at + n * _OBJECT_BYTES, "object") for n in range(h.objects)
        ]
        wanted = self.version & rsc.HAS_COLOUR_ICONS or any(r[3] & 0xFF == Kind.CICON for r in records)
        if wanted and self.atari:
            self.read_colour_icons()
        roots = [self.root_index(at) for at in self.longs(h.trees_at, h.trees)]
        if len(set(roots)) < len(roots):
            raise ResourceError("two trees have the same root")
        starts = [*sorted(roots), len(records)]
        trees = [self.tree(records[root : starts[bisect_right(starts, root)]]) for root in roots]
        strings = [self.string(at) for at in self.longs(h.free_strings_at, h.free_strings)]
        images = [self.bitblk(at) for at in self.longs(h.free_images_at, h.free_images)]
        return Resource(trees, _give_names(trees, strings), images, h.objects, len(self.colour_icons))

    def root_index(self, at: int) -> int:
        index, astray = divmod(at - self.header.objects_at, _OBJECT_BYTES)
        if astray or not 0 <= index < self.header.objects:
            raise ResourceError("a tree's root is not an object")
        return index

    def tree(self, records: list[tuple[int, ...]]) -> Obj:
        objects = {0: self.object(records[0])}
        parents = [0]
        while parents:
            parent = parents.pop()
            child = records[parent][1]
            while child != -1 and not (child == parent and objects[parent].children):
                if not 0 <= child < len(records):
                    raise ResourceError("a link leaves its tree")
                if child in objects:
                    raise ResourceError("a tree's links meet an object twice")
                objects[child] = self.object(records[child])
                objects[parent].children.append(objects[child])
                parents.append(child)
                child = records[child][0]
        return objects[0]

    def object(self, record: tuple[int, ...]) -> Obj:
        type_word, flags, state, spec, *rect = record[3:]
        extended, kind = divmod(type_word, 256)
        flags &= ~(Flag.LASTOB | Flag.INDIRECT)
        if not self.atari:  # PC GEM has other uses for these
            flags &= ~Flag.ACTIVATOR
            kind = Kind.USERDEF if kind == Kind.CICON else kind
        return Obj(
            _KINDS.get(kind, kind), Rect(*rect), self.spec(kind, spec), flags, state, extended=extended
        )

    def spec(self, kind: int, value: int) -> Spec:
        if kind in BOXES:
            thickness = (value >> 16 & 0xFF ^ 0x80) - 0x80
            return BoxSpec(value & 0xFFFF, thickness, self.character(value >> 24))
        if kind in STRINGS:
            return self.string(value)
        if kind in TEXTS:
            return self.tedinfo(value, kind in FIELDS)
        if kind == Kind.IMAGE:
            return self.bitblk(value)
        if kind == Kind.ICON:
            record = self.record(rsc.ICONBLK, value, "icon")
            return self.icon(record, record[1], record[0], self.string(record[2]))
        if kind == Kind.CICON:
            if value >= len(self.colour_icons):
                raise ResourceError("an object names a colour icon that the file lacks")
            return self.colour_icons[value]
        return None

    def tedinfo(self, at: int, is_field: bool) -> TedInfo:
        *strings, font, _, just, word, _, thickness, _, _ = self.record(rsc.TEDINFO, at, "text record")
        text, template, valid = map(self.string, strings)
        if is_field:  # the padding only reserves room
            text = "" if text.startswith("@") else text.lstrip("_") if just == RIGHT else text.rstrip("_")
        return TedInfo(text, template, valid, font, just, word, thickness)

    def bitblk(self, at: int) -> BitBlk:
        data_at, width, height, _, _, colour = self.record(rsc.BITBLK, at, "image")
        return BitBlk(self.bitmap(data_at, width * 8, height), colour)

    def icon(self, record: tuple[int, ...], data_at: int, mask_at: int, text: str) -> IconBlk:
        char, char_x, char_y, x, y, w, h, *label = record[3:]
        if not (0 <= w <= MAX_ICON_SIZE and 0 <= h <= MAX_ICON_SIZE):
            raise ResourceError(f"an icon may measure at most {MAX_ICON_SIZE} pixels each way, not {w}x{h}")
        data, mask = self.bitmap(data_at, w, h), self.bitmap(mask_at, w, h)
        inks = char >> 12, char >> 8 & 15
        return IconBlk(
            data,
            mask,
            text,
            Point(x, y),
            Rect(*label),
            *inks,
            self.character(char & 0xFF),
            Point(char_x, char_y),
        )

    def read_colour_icons(self) -> None:
        _, at = self.record("2L", self.header.size, "colour icon list")
        if at in (0, rsc.END):
            return
        count = 0
        while self.record("L", at + 4 * count, "colour icon table")[0] != rsc.END:
            count += 1
            if count > MAX_ENTRIES:
                raise ResourceError(f"a resource file may have at most {MAX_ENTRIES} colour icons")
        at += 4 * count + 4
        for _ in range(count):
            at = self.read_colour_icon(at)

    def read_colour_icon(self, at: int) -> int:
        """Returns where the next one begins."""
        *fields, versions = self.record(rsc.ICONBLK + "L", at, "colour icon")
        text_at, (w, h) = fields[2], fields[8:10]
        plane = row_bytes(w) * h
        mono = self.icon(tuple(fields), at + 38, at + 38 + plane, "")
        at += 38 + 2 * plane
        text = decode(self.take(at, rsc.ICON_TEXT_BYTES, "colour icon").partition(b"\0")[0])
        if not text and text_at < self.header.size:
            text = self.string(text_at)
        at += rsc.ICON_TEXT_BYTES
        if versions > 2 * len(_DEPTHS):
            raise ResourceError("a colour icon claims too many images")
        images = {}
        for _ in range(versions):
            planes, _, _, has_selected, _, _ = self.record(rsc.CICON, at, "colour icon")
            if planes not in _DEPTHS:
                raise ResourceError(f"a colour icon has {planes} planes")
            at, size, pictures = at + 22, (planes + 1) * plane, []
            for _ in range(2 if has_selected else 1):
                pictures.append(Planar(planes, w, h, self.take(at, size, "colour icon")))
                at += size
            images[planes] = ColourImage(*pictures)
        self.colour_icons.append(ColourIcon(replace(mono, text=text), images))
        return at

    def bitmap(self, at: int, width: int, height: int) -> Bits:
        data = self.take(at, row_bytes(width) * height, "bitmap")
        return unpacked(data if self.atari else swapped(data), width, height)

    def string(self, at: int) -> str:
        if at in (0, rsc.END):
            return ""
        end = self.data.find(b"\0", at, at + MAX_STRING_BYTES)
        if end < 0:
            raise ResourceError("a string is too long, or lies past the end of the file")
        codes = self.take(at, end - at, "string")
        return decode(codes) if self.atari else codes.decode("cp437")

    def character(self, code: int) -> str:
        return decode(bytes([code])) if code else ""

    def longs(self, at: int, count: int) -> tuple[int, ...]:
        return self.record(f"{count}L", at, "table") if count else ()

    def record(self, layout: str, at: int, what: str) -> tuple[int, ...]:
        layout = self.order + layout
        return struct.unpack(layout, self.take(at, struct.calcsize(layout), what))

    def take(self, at: int, size: int, what: str) -> bytes:
        if at + size > len(self.data):
            raise ResourceError(f"the {what} at offset {at} runs past the end of the file")
        self.allowance -= size
        if self.allowance < 0:
            raise ResourceError(f"its contents would unpack to more than {MAX_CONTENT_BYTES >> 20} MB")
        return self.data[at : at + size]


def _give_names(trees: list[Obj], strings: list[str]) -> list[str]:
    """Hand out the names that some free strings list, and return the other strings."""
    lists = dict(string.partition(" ")[2].partition("\t")[::2] for string in strings if _lists_names(string))
    for number, root in enumerate(trees):
        for obj, name in zip(root.family(), lists.get(str(number), "").split("\t"), strict=False):
            obj.name = name
    return [string for string in strings if not _lists_names(string)]


def _lists_names(string: str) -> bool:
    return string.startswith(rsc.NAMES_PREFIX)
