"""The font library over folders of its own, with the host's real scaler."""

import os
import random
import shutil
from dataclasses import replace

import numpy as np
import pytest

from gemyahoo.assets import FONTS, AssetError
from gemyahoo.errors import spelled
from gemyahoo.gem.vdi.charset import CHARACTERS, glyph_codes
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import OWN_FACES
from gemyahoo.gem.vdi.font_file import FontError, SystemFonts, read_font
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.host.outline_fonts import HostOutlines
from tests.systems import make_link, make_pipe, set_home
from tools.fonts.writer import font_bytes

SYSTEM = SystemFonts.load(FONTS)
OURS = ["System", *(face.name for face in OWN_FACES)]
OUTLINE = (FONTS / "YAHOO.TTF").read_bytes()


class CountingOutlines(HostOutlines):
    named = 0

    def name(self, path):
        self.named += 1
        return super().name(path)


class Machine:
    def __init__(self, root):
        self.user, self.host = root / "user", root / "host"
        self.user.mkdir()
        self.host.mkdir()

    def start(self, own=FONTS):
        self.outlines = CountingOutlines([self.host])
        return FontLibrary(SYSTEM, own, self.user, self.outlines)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def bitmap(name, points):
    return font_bytes(replace(read_font(FONTS / "YSANS09.FNT"), name=name, points=points, face_id=77))


def outline(name):
    """Our outline font under another name."""
    return OUTLINE.replace("Yahoo Round".encode("utf-16-be"), name.ljust(11).encode("utf-16-be"))


def others(library):
    return {face.name: face for face in library.faces()[len(OURS) :]}


def test_a_bare_machine_has_our_faces_and_one_outline_font(tmp_path):
    library = FontLibrary(SYSTEM, FONTS, tmp_path / "none", HostOutlines([tmp_path / "none"]))
    faces = library.faces()
    assert [face.name for face in faces] == OURS
    assert [face.name for face in faces if face.outline] == ["Yahoo Round"]
    assert all(library.font(face.name, size).points == size for face in faces for size in face.sizes)
    assert library.take_problems() == []


def test_without_a_scaler_there_are_no_outline_faces(machine):
    (machine.user / "a.ttf").write_bytes(outline("Mine"))
    library = FontLibrary(SYSTEM, FONTS, machine.user, None)
    assert not any(face.outline for face in library.faces())
    with pytest.raises(FontError, match="Yahoo Round"):
        library.font("Yahoo Round", 12)


@pytest.mark.parametrize(("asked", "given"), [(1, 7), (10, 9), (13, 14), (999, 24)])
def test_a_bitmap_face_comes_in_its_nearest_size(machine, asked, given):
    library = machine.start()
    assert library.font("Yahoo Sans", asked) is library.font("Yahoo Sans", given)
    assert library.font("Yahoo Sans", asked).points == given


@pytest.mark.parametrize("name", ["Yahoo Serif", "Yahoo Round"])
def test_faces_keep_their_proportions_on_oblong_pixels(machine, name):
    square, tall, wide = (machine.start().font(name, 24, shape=shape) for shape in ((1, 1), (1, 2), (2, 1)))
    text = "Large Straight 40"
    assert tall.width(text) == pytest.approx(2 * square.width(text), rel=0.06)
    assert tall.height == pytest.approx(square.height, abs=1)
    assert wide.width(text) == pytest.approx(square.width(text), rel=0.06)
    assert wide.height == pytest.approx(2 * square.height, abs=3)
    for font in square, tall, wide:
        assert np.flatnonzero(font.glyph(ord("H")).bits.any(axis=1))[-1] == font.top


def test_an_outline_face_takes_any_size_and_width(machine):
    library = machine.start()
    for points, width in (4, 4), (4, 96), (96, 4), (13, 31), (96, 96):
        font = library.font("Yahoo Round", points, width)
        assert font.height == pytest.approx(1.18 * points, rel=0.1, abs=2)
        assert font.width("0123456789") == pytest.approx(5.8 * width, abs=10)
    font = library.font("Yahoo Round", 24)
    latin = [code for code in range(0xC2) if CHARACTERS[code].isalnum()]
    assert len({font.glyph(code).bits.tobytes() for code in [*latin, ord("?")]}) >= len(latin)  # I may be l
    assert np.array_equal(font.glyph(CHARACTERS.index("∮")).bits, font.glyph(ord("?")).bits)


@pytest.mark.parametrize(("points", "width"), [(3, None), (97, None), (12, 0), (12, 10**9)])
def test_an_outline_size_out_of_range_is_refused(machine, points, width):
    with pytest.raises(FontError, match="4 to 96"):
        machine.start().font("Yahoo Round", points, width)


def test_one_of_our_faces_needs_only_its_own_file(machine, tmp_path):
    shutil.copy(FONTS / "TTYPE18.FNT", tmp_path)
    (machine.user / "BAD.FNT").write_bytes(b"junk")
    library = machine.start(own=tmp_path)
    assert library.font("Top Typer", 18).name == "Top Typer"
    assert library.take_problems() == []


@pytest.mark.parametrize(("name", "file"), [("Top Typer", "TTYPE18.FNT"), ("Yahoo Round", "YAHOO.TTF")])
@pytest.mark.parametrize("kept", [None, 0, 200])
def test_a_missing_or_damaged_file_of_ours_is_named(machine, tmp_path, name, file, kept):
    if kept is not None:
        (tmp_path / file).write_bytes((FONTS / file).read_bytes()[:kept])
    with pytest.raises(AssetError, match=file):
        machine.start(own=tmp_path).font(name, 18)


def test_the_players_faces_come_before_the_hosts_and_names_are_unique(machine):
    (machine.user / "more").mkdir()
    for path, content in {
        "user/z10.fnt": bitmap("Zed", 10),
        "user/more/Z20.Fnt": bitmap("Zed", 20),
        "user/zcga.FNT": bitmap("Zed", 10),
        "user/clash.FNT": bitmap("system", 10),
        "user/nameless.FNT": bitmap(" \x07", 10),
        "user/mine.TTF": outline("Mine"),
        "user/._mine.TTF": b"a Mac's notes",
        "user/readme.txt": b"no font",
        "host/b.Otf": outline("Abel"),
        "host/c.ttf": outline("Abel"),
    }.items():
        (machine.user.parent / path).write_bytes(content)
    library = machine.start()
    faces = others(library)
    assert list(faces) == ["Mine", "nameless", "system 2", "Zed", "Zed 2", "Abel"]
    assert (faces["Zed"].sizes, faces["Zed 2"].sizes) == ((10, 20), (10,))
    assert [library.font(name, 17).points for name in faces] == [17, 10, 10, 20, 10, 17]
    assert library.take_problems() == []


def test_broken_fonts_are_named_once_and_skipped(machine):
    (machine.user / "GOOD.FNT").write_bytes(bitmap("Good", 9))
    (machine.user / "CUT.FNT").write_bytes(bitmap("Cut", 9)[:700])
    (machine.user / "empty.otf").touch()
    make_link(machine.user / "link.ttf", "nowhere")
    make_pipe(machine.user / "pipe.ttf")
    (machine.user / "two\nlines.ttf").write_bytes(b"junk")
    (machine.host / "cut.ttf").write_bytes(OUTLINE[:900])
    library = machine.start()
    assert list(others(library)) == ["Good"]
    problems = library.take_problems()
    names = ["CUT.FNT", "empty.otf", "link.ttf", "pipe.ttf", "lines.ttf", "cut.ttf"]
    assert all(
        name in line and spelled(line).isprintable() for name, line in zip(names, problems, strict=True)
    )
    (machine.user / "CUT.FNT").write_bytes(bitmap("Mended", 9))
    assert list(others(library)) == ["Good", "Mended"]
    assert library.take_problems() == []


def test_a_font_for_another_script_is_a_problem_only_if_the_player_put_it_there(machine):
    from fontTools.ttLib import TTFont

    font = TTFont(FONTS / "YAHOO.TTF")
    for table in font["cmap"].tables:
        table.cmap = {0x0E01: "uni0041"}
    font.save(machine.user / "thai.ttf")
    font.save(machine.host / "other.ttf")
    library = machine.start()
    assert others(library) == {}
    (problem,) = library.take_problems()
    assert "thai.ttf" in problem and "Latin" in problem


def test_a_damaged_outline_font_draws_or_is_named(machine):
    chance, refused = random.Random(5), 0
    for number in range(40):
        data = bytearray(OUTLINE)
        for _ in range(12):
            data[chance.randrange(chance.choice([400, 2500, len(data)]))] = chance.randrange(256)
        (machine.user / f"{number}.ttf").write_bytes(data)
        try:
            assert machine.start().font("Damaged", 12, file=f"{number}.ttf").height > 0
        except FontError as error:
            assert f"{number}.ttf" in str(error)
            refused += 1
    assert 0 < refused < 40


def test_a_remembered_face_opens_without_a_search_among_a_thousand(machine):
    sample = machine.host / "sample.ttf"
    sample.write_bytes(outline("Sample"))
    for number in range(999):
        os.link(sample, machine.host / f"{number}.ttf")
    for points in 10, 20:
        (machine.user / f"{points}.FNT").write_bytes(bitmap("Zed", points))
    library = machine.start()
    faces = others(library)
    library.faces()
    assert machine.outlines.named == 1000, "the second search opens nothing again"

    later = machine.start()
    assert later.font("Sample", 15, file=faces["Sample"].file).points == 15
    assert later.font("Zed", 19, file=faces["Zed"].file).points == 20
    (machine.user / "20.FNT").unlink()
    assert later.font("Zed", 19, file=faces["Zed"].file).points == 10
    assert machine.outlines.named == 0


@pytest.mark.parametrize(("file", "named"), [(None, "Gone"), ("GONE.FNT", "GONE.FNT"), ("g.ttf", "g.ttf")])
def test_a_missing_face_is_named(machine, file, named):
    with pytest.raises(FontError, match=named):
        machine.start().font("Gone", 10, file=file)


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("linux", ".fonts"), ("darwin", "Library/Fonts"), ("win32", "AppData/Local/Microsoft/Windows/Fonts")],
)
def test_each_hosts_own_font_folder_is_known(tmp_path, monkeypatch, platform, folder):
    set_home(monkeypatch, tmp_path)
    monkeypatch.delenv("LOCALAPPDATA", raising=False)
    monkeypatch.setattr("sys.platform", platform)
    assert tmp_path / folder in HostOutlines().folders()


def test_every_real_font_can_be_chosen(shared):
    folder = shared / "gem/corpus/fnt"
    library = FontLibrary(SYSTEM, FONTS, folder, HostOutlines([]))
    fonts = [
        library.font(face.name, size, shape=(1, 2))
        for face in others(library).values()
        for size in face.sizes
    ]
    assert len(fonts) == len(list(folder.iterdir()))
    assert library.take_problems() == []


@pytest.mark.parametrize("name", ["SWISS.VGA", "swiss.ega", "SWISS.B30", "SWISS"])
def test_a_gdos_font_is_found_whatever_its_file_is_called(machine, name):
    (machine.user / name).write_bytes(bitmap("Swiss", 10))
    (machine.user / "README.TXT").write_text("These fonts came with GEM. " * 20)
    (machine.user / "BROKEN.VGA").write_bytes(bitmap("Dutch", 10)[:200])
    library = machine.start()
    assert {name: face.file for name, face in others(library).items()} == {"Swiss": name}
    (problem,) = library.take_problems()
    assert "BROKEN.VGA" in problem


@pytest.mark.parametrize("points", [9, 24, 60])
def test_letters_that_a_font_lacks_are_borrowed(machine, points):
    font = machine.start().font("Yahoo Round", points)
    letters = [font.glyph(CHARACTERS.index(letter)).bits for letter in "?אבדלמרשתΣΩ"]
    assert len({bits.tobytes() for bits in letters}) == len(letters)
    assert {np.flatnonzero(bits.any(axis=1))[-1] for bits in letters[1:]} == {font.top}


def test_blank_digits_are_borrowed(machine, shared):
    shutil.copy(shared / "cases/NODIGITS.FNT", machine.user)
    font = machine.start().font("No Digits", 10)
    assert all(np.array_equal(font.glyph(code).bits, SYSTEM.large.glyph(code).bits) for code in b"0123456789")


@pytest.mark.parametrize("hole_w", [0, 1, 9])
@pytest.mark.parametrize("holes", [b"0123456789", bytes(range(97, 123)), b"+?/"])
def test_any_hole_is_filled_and_the_rest_stays_the_fonts_own(machine, holes, hole_w):
    whole = read_font(FONTS / "YSANS14.FNT")
    glyphs = {code: whole.glyph(code).bits for code in range(32, 127)}
    glyphs |= dict.fromkeys(holes, np.zeros((whole.height, hole_w), bool))
    holed = Font.from_glyphs(name="Holed", face_id=7, points=14, top=whole.top, glyphs=glyphs)
    (machine.user / "HOLED.FNT").write_bytes(font_bytes(holed))
    font = machine.start().font("Holed", 14)
    drawn = [font.glyph(code).bits for code in (*holes, *glyph_codes("Èćđ"))]
    assert all(bits.any() and bits.shape[1] >= 6 for bits in drawn)
    assert len({bits.tobytes() for bits in drawn}) == len(drawn)
    assert np.array_equal(font.glyph(ord("A")).bits, glyphs[ord("A")])


def test_another_makers_glyphs_past_255_are_not_taken_for_our_letters(machine):
    glyphs = {code: SYSTEM.large.glyph(code if code < 256 else ord("#")).bits for code in range(300)}
    long = Font.from_glyphs(name="Long", face_id=7, points=10, top=13, ascent=11, glyphs=glyphs)
    (machine.user / "LONG.FNT").write_bytes(font_bytes(long))
    (code,) = glyph_codes("ć")
    assert np.array_equal(machine.start().font("Long", 10).glyph(code).bits, SYSTEM.large.glyph(code).bits)
