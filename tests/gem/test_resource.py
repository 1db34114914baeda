"""Resource files: real ones, ours, and damaged ones."""

import dataclasses
import json
import random
import struct

import numpy as np
import pytest
from PIL import Image

from gemyahoo import assets
from gemyahoo.gem.aes import resource_reader
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import (
    BitBlk,
    BoxSpec,
    ColourIcon,
    ColourImage,
    Flag,
    IconBlk,
    Kind,
    Obj,
    TedInfo,
)
from gemyahoo.gem.aes.resource import Resource, ResourceError, cells
from gemyahoo.gem.aes.resource_reader import parse_resource, read_resource
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import MODES, mode_named
from tests.gem.damage import damaged
from tests.gem.reference import FOLDER, reference_fonts, scenes
from tools import show_rsc
from tools.packing import planar
from tools.resources.writer import resource_bytes
from tools.show_rsc import objc_draw

COLOURS = np.arange(48, dtype=np.uint8).reshape(3, 16) % 16
CELL = Rect(cells(1), cells(2, -3), cells(80), cells(1, 128))


@pytest.fixture(scope="module")
def corpus(shared):
    return sorted((shared / "gem" / "corpus" / "rsc").iterdir())


@pytest.fixture
def look(shared):
    return Look(MODES["falcon-256"], True, reference_fonts())


def sample():
    mask = np.ones(COLOURS.shape, bool)
    picture = planar(4, COLOURS, mask)
    die = ColourIcon(IconBlk(COLOURS > 7, mask), {4: ColourImage(picture, picture)})
    children = [
        Obj(Kind.BUTTON, CELL, "Grün", Flag.EXIT, name="ok", extended=18),
        Obj(Kind.FTEXT, CELL, TedInfo("", "Name: ____", "XXXX"), Flag.EDITABLE, name="empty"),
        Obj(Kind.FTEXT, CELL, TedInfo("Al", "Name: ____", "XXXX"), Flag.EDITABLE),
        Obj(Kind.IMAGE, CELL, BitBlk(COLOURS > 3, 2)),
        Obj(Kind.CICON, Rect(0, 0, 0, 0), die, name="die"),
    ]
    root = Obj(Kind.BOX, Rect(0, 0, 9, 9), BoxSpec(0x1100, -2), children=children, name="form")
    return Resource([root], ["odd"])


def plain(value):
    """In a form that compares by content."""
    if isinstance(value, np.ndarray):
        return value.shape, value.tobytes()
    if dataclasses.is_dataclass(value):
        return [plain(getattr(value, field.name)) for field in dataclasses.fields(value)]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def drawn(resource, index, look):
    canvas, root = Canvas(look.mode), resource.tree(index, look)
    root.rect = look.centred(root.rect.w, root.rect.h)
    objc_draw(canvas, look, root)
    return canvas.pixels


def test_real_files_have_the_expected_counts(corpus, capsys):
    expected = json.loads((corpus[0].parents[1] / "expected.json").read_text())["rsc"]
    assert {path.name for path in corpus} == expected.keys()
    for path in corpus:
        assert show_rsc.main([str(path), "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == expected[path.name], path.name


def test_every_real_tree_draws_and_survives_rewriting(corpus):
    look = Look(mode_named("1280x480"), True, reference_fonts())  # one menu is that wide
    for path in corpus:
        resource = read_resource(path)
        for index, root in enumerate(resource.trees):
            pixels = drawn(resource, index, look)
            assert pixels.any(), (path.name, index)
            again = parse_resource(resource_bytes(Resource([root])))
            assert np.array_equal(drawn(again, 0, look), pixels), (path.name, index)
        free = parse_resource(resource_bytes(Resource([], resource.strings, resource.images)))
        assert plain([free.strings, free.images]) == plain([resource.strings, resource.images])


def test_names_and_contents_come_back(look):
    resource = parse_resource(resource_bytes(sample()))
    assert plain(resource.trees) == plain(sample().trees)
    assert resource.strings == ["odd"]
    assert resource.tree("form", look)["ok"].rect == (8, 29, 640, 144)
    assert resource.spec("form", "die") is resource.tree(0, look)["die"].spec
    canvas = Canvas(look.mode)
    objc_draw(canvas, look, resource.tree("form", look)["die"])
    assert np.array_equal(canvas.pixels[:3, :16], COLOURS)
    with pytest.raises(ResourceError, match="no tree 'lost'"):
        resource.tree("lost", look)
    with pytest.raises(ResourceError, match="no object 'lost'"):
        resource.spec("form", "lost")


def test_a_written_file_is_what_tos_expects():
    data = resource_bytes(sample())
    version, *offsets, objects, trees, teds, icons, images, _, _, size = struct.unpack_from(">18H", data)
    assert (version, objects, trees, teds, icons, images) == (4, 6, 1, 2, 0, 1)
    assert not any(at % 2 for at in (*offsets, size))
    records = [struct.unpack_from(">3h3HL", data, offsets[0] + 24 * n) for n in range(objects)]
    assert [record[:3] for record in records] == [(-1, 1, 5), *((n % 6, -1, -1) for n in range(2, 7))]
    assert [bool(record[4] & Flag.LASTOB) for record in records] == [False] * 5 + [True]
    for record, text in zip(records[2:4], (b"@___\0", b"Al__\0"), strict=True):
        text_at, *_, text_length, template_length = struct.unpack_from(">3L8H", data, record[6])
        assert (data[text_at : text_at + 5], text_length, template_length) == (text, 5, 11)
    length, table, end = struct.unpack_from(">3L", data, size)
    assert (length, end) == (len(data), 0)
    assert struct.unpack_from(">2l", data, table) == (0, -1)
    assert resource_bytes(Resource([], ["plain"]))[:2] == b"\0\0"


def test_more_than_tos_can_load_is_not_written():
    with pytest.raises(ResourceError, match="65535"):
        resource_bytes(Resource([], ["x" * 999] * 66))


@pytest.mark.parametrize("kind", [Kind.ICON, Kind.CICON])
def test_an_icon_that_a_real_gem_would_misread_is_not_written(kind):
    mono = IconBlk(np.ones((3, 24), bool), np.ones((3, 24), bool))
    icon = Obj(kind, CELL, mono if kind == Kind.ICON else ColourIcon(mono, {}))
    with pytest.raises(ResourceError, match="multiple of 16, not 24"):
        resource_bytes(Resource([icon]))


def test_every_icon_that_we_ship_is_whole_words_wide():
    roots = [root for path in assets.RESOURCES.glob("*.RSC") for root in read_resource(path).trees]
    icons = [obj.spec for root in roots for obj in root.family() if obj.kind in (Kind.ICON, Kind.CICON)]
    assert {getattr(icon, "mono", icon).data.shape[1] % 16 for icon in icons} == {0}


def with_word(data, at, value):
    return data[:at] + struct.pack(">h", value) + data[at + 2 :]


def shared_string_bomb(_):
    """Thousands of free strings that are all the same long one."""
    text_at = 36 + 4 * 9000
    header = struct.pack(">18H", 0, 0, 0, 0, 0, 36, *[0] * 9, 9000, 0, text_at + 9001)
    return header + struct.pack(">L", text_at) * 9000 + b"x" * 9000 + b"\0"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a GEM resource"),
        (lambda data: bytes(500), "not a GEM resource"),
        (lambda data: data[:100], "cut short"),
        (lambda data: data[:-1], "colour icon at offset"),
        (lambda data: with_word(data, 36 + 2 * 24, 1), "an object twice"),
        (lambda data: with_word(data, 36 + 2, 0), "an object twice"),
        (lambda data: with_word(data, 36 + 24, 6), "leaves its tree"),
        (lambda data: with_word(data, 36 + 24 + 12, 9), "string"),
        (lambda data: with_word(data, 36 + 5 * 24 + 14, 1), "colour icon that the file lacks"),
        (lambda data: with_word(data, int.from_bytes(data[18:20]) + 2, 38), "root is not an object"),
        (lambda data: data + bytes(resource_reader.MAX_FILE_BYTES), "at most 4 MB"),
        (shared_string_bomb, "would unpack"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, capsys, damage, cause):
    path = tmp_path / "BAD.RSC"
    path.write_bytes(damage(resource_bytes(sample())))
    assert show_rsc.main([str(path), "--json"]) == 1
    out, error = capsys.readouterr()
    assert not out and error.count("\n") == 1 and "BAD.RSC" in error and cause in error


def test_a_damaged_file_is_refused_or_draws(corpus, look):
    rng, accepted = random.Random(2), 0
    files = [path.read_bytes() for path in corpus if path.stat().st_size < 12000]
    for _ in range(500):
        try:
            resource = parse_resource(damaged(rng.choice(files), rng))
        except ResourceError as error:
            assert "\n" not in str(error)
            continue
        accepted += 1
        for index in range(len(resource.trees)):
            drawn(resource, index, look)
    assert 100 < accepted < 450


def test_the_tool_writes_an_indexed_picture(shared, tmp_path, capsys):
    scene, out = next(s for s in scenes("rsc") if s.name == "colours.st-low-3d"), tmp_path / "out.png"
    command = [str(FOLDER / scene.rsc), "--mode", "st-low", "--look", "3d", "--png", str(out)]
    command += ["--system-fonts", str(FOLDER / "fonts"), "--tree"]
    assert show_rsc.main([*command, str(scene.tree_index)]) == 0
    with Image.open(out) as picture:
        assert not scene.differences(np.array(picture))
        assert picture.getpalette() == scene.palette().ravel().tolist()
    assert show_rsc.main([*command, "99"]) == 1
    assert "no tree" in capsys.readouterr().err
