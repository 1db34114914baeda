"""Writing resource files that a real Atari can load."""

import struct

from gemyahoo.gem.aes import resource_format as rsc
from gemyahoo.gem.aes.objects import FIELDS, RIGHT, BitBlk, BoxSpec, ColourIcon, Flag, IconBlk, Obj, TedInfo
from gemyahoo.gem.aes.resource import Resource, ResourceError
from gemyahoo.gem.vdi.bitmap import row_bytes
from gemyahoo.gem.vdi.charset import encode
from tools.packing import packed

MAX_BYTES = 0xFFFF  # colour icons apart

_HEADER_BYTES = 36


def resource_bytes(resource: Resource) -> bytes:
    """Raises ResourceError if TOS could not load it."""
    return _Writer(resource).file()


def _pack(layout: str, *fields: int) -> bytes:
    return struct.pack(">" + layout, *fields)


def _code(character: str) -> int:
    return encode(character)[0] if character else 0


def _names(number: int, root: Obj) -> list[str]:
    names = [obj.name for obj in root.family()]
    if any("\t" in name for name in names):
        raise ResourceError("an object's name may not hold a tab")
    return ["\t".join([f"{rsc.NAMES_PREFIX}{number}", *names]).rstrip("\t")] if any(names) else []


def _padded(field: TedInfo) -> str:
    """TOS takes a field's room from the length of its text."""
    room = field.template.count("_")
    if not field.text and room:
        return "@".ljust(room, "_")
    return field.text.rjust(room, "_") if field.just == RIGHT else field.text.ljust(room, "_")


def _iconblk(icon: IconBlk, mask_at: int, data_at: int, text_at: int) -> bytes:
    char = icon.foreground << 12 | icon.background << 8 | _code(icon.char)
    height, width = icon.data.shape
    if width % 16:
        # A real GEM counts a row's words by rounding down, and misreads this icon and all that follow.
        raise ResourceError(f"an icon's width must be a multiple of 16, not {width}")
    return _pack(
        rsc.ICONBLK, mask_at, data_at, text_at, char, *icon.char_at, *icon.at, width, height, *icon.label
    )


def _colour_icon(icon: ColourIcon) -> bytes:
    mono = icon.mono
    parts = [_iconblk(mono, 0, 0, 0), _pack("L", len(icon.images)), packed(mono.data), packed(mono.mask)]
    parts.append(encode(mono.text)[: rsc.ICON_TEXT_BYTES].ljust(rsc.ICON_TEXT_BYTES, b"\0"))
    for planes, image in sorted(icon.images.items()):
        pictures = [picture for picture in image if picture]
        if any((p.planes, p.height, p.width) != (planes, *mono.data.shape) for p in pictures):
            raise ResourceError("a colour icon's images differ from it in size or depth")
        selected = len(pictures) - 1
        parts.append(_pack(rsc.CICON, planes, 0, 0, selected, selected, planes != max(icon.images)))
        parts += [picture.data for picture in pictures]
    return b"".join(parts)


class _Table:
    """Records of one kind, at a known place in the file."""

    def __init__(self, at: int, count: int, layout: str) -> None:
        self.at, self.count, self.end = at, count, at + count * struct.calcsize(">" + layout)
        self.data = bytearray()

    def add(self, record: bytes) -> int:
        self.data += record
        return self.at + len(self.data) - len(record)


class _Writer:
    """The tables come first, since their sizes are known; then bitmaps, then strings."""

    def __init__(self, resource: Resource) -> None:
        self.resource = resource
        self.free_strings = resource.strings + [
            s for n, root in enumerate(resource.trees) for s in _names(n, root)
        ]
        specs = [obj.spec for root in resource.trees for obj in root.family()]
        images = [spec for spec in (*specs, *resource.images) if isinstance(spec, BitBlk)]
        icons = [spec for spec in specs if isinstance(spec, IconBlk)]
        self.colour_icons = [spec for spec in specs if isinstance(spec, ColourIcon)]
        self.colour_icons_used = 0
        self.objects = _Table(_HEADER_BYTES, len(specs), rsc.OBJECT)
        self.tedinfos = _Table(self.objects.end, sum(isinstance(s, TedInfo) for s in specs), rsc.TEDINFO)
        self.iconblks = _Table(self.tedinfos.end, len(icons), rsc.ICONBLK)
        self.bitblks = _Table(self.iconblks.end, len(images), rsc.BITBLK)
        self.indexes = _Table(
            self.bitblks.end, len(resource.trees + self.free_strings + resource.images), "L"
        )
        self.bitmaps = _Table(self.indexes.end, 0, "B")
        planes = [image.bits for image in images] + [
            bits for icon in icons for bits in (icon.data, icon.mask)
        ]
        self.bitmap_places = {data: self.bitmaps.add(data) for data in dict.fromkeys(map(packed, planes))}
        self.strings = _Table(self.bitmaps.at + len(self.bitmaps.data), 0, "B")

    def file(self) -> bytes:
        resource = self.resource
        lists = (
            [self.tree(root) for root in resource.trees],
            [self.string(string) for string in self.free_strings],
            [self.bitblk(image) for image in resource.images],
        )
        trees_at, strings_at, images_at = (self.indexes.add(_pack(f"{len(x)}L", *x)) for x in lists)
        self.strings.add(bytes(len(self.strings.data) % 2))
        tables = (self.objects, self.tedinfos, self.iconblks, self.bitblks)
        content = b"".join(table.data for table in (*tables, self.indexes, self.bitmaps, self.strings))
        size = _HEADER_BYTES + len(content)
        if size > MAX_BYTES:
            raise ResourceError(f"TOS loads at most {MAX_BYTES} bytes besides colour icons, not {size}")
        header = rsc.ResourceHeader(
            *(self.objects.at, self.tedinfos.at, self.iconblks.at, self.bitblks.at),
            *(strings_at, self.strings.at, self.bitmaps.at, images_at, trees_at),
            *(self.objects.count, len(resource.trees), self.tedinfos.count, self.iconblks.count),
            *(self.bitblks.count, len(self.free_strings), len(resource.images), size),
        )
        if not self.colour_icons:
            return _pack("18H", 0, *header) + content
        icons = bytes(4 * len(self.colour_icons)) + _pack("L", rsc.END)
        icons += b"".join(map(_colour_icon, self.colour_icons))
        extension = _pack("3L", size + 12 + len(icons), size + 12, 0)
        return _pack("18H", rsc.HAS_COLOUR_ICONS, *header) + content + extension + icons

    def tree(self, root: Obj) -> int:
        """Returns where the root lies."""
        number = {obj: index for index, obj in enumerate(root.family())}
        following = {root: -1}
        places = []
        for obj, index in number.items():
            children = [number[child] for child in obj.children]
            following.update(zip(obj.children, [*children[1:], index], strict=False))
            links = following[obj], *((children[0], children[-1]) if children else (-1, -1))
            flags = obj.flags & ~Flag.LASTOB | (Flag.LASTOB if index == len(number) - 1 else 0)
            fields = obj.extended << 8 | obj.kind, flags, obj.state, self.spec(obj)
            places.append(self.objects.add(_pack(rsc.OBJECT, *links, *fields, *obj.rect)))
        return places[0]

    def spec(self, obj: Obj) -> int:
        match obj.spec:
            case BoxSpec(word, thickness, char):
                return _code(char) << 24 | (thickness & 0xFF) << 16 | word
            case str(text):
                return self.string(text)
            case TedInfo() as ted:
                return self.tedinfo(ted, _padded(ted) if obj.kind in FIELDS else ted.text)
            case BitBlk() as image:
                return self.bitblk(image)
            case IconBlk() as icon:
                mask_at, data_at = (self.bitmap_places[packed(bits)] for bits in (icon.mask, icon.data))
                return self.iconblks.add(_iconblk(icon, mask_at, data_at, self.string(icon.text)))
            case ColourIcon():
                self.colour_icons_used += 1
                return self.colour_icons_used - 1
        return 0

    def tedinfo(self, ted: TedInfo, text: str) -> int:
        strings = [self.string(string) for string in (text, ted.template, ted.valid)]
        lengths = len(encode(text)) + 1, len(encode(ted.template)) + 1
        record = _pack(rsc.TEDINFO, *strings, ted.font, 0, ted.just, ted.word, 0, ted.thickness, *lengths)
        return self.tedinfos.add(record)

    def bitblk(self, image: BitBlk) -> int:
        height, width = image.bits.shape
        data_at = self.bitmap_places[packed(image.bits)]
        return self.bitblks.add(_pack(rsc.BITBLK, data_at, row_bytes(width), height, 0, 0, image.colour))

    def string(self, text: str) -> int:
        return self.strings.add(encode(text) + b"\0")
