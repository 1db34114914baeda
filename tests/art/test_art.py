import io

import numpy as np
import pytest
from PIL import Image

from gemyahoo import assets
from gemyahoo.gem.aes.objects import Kind
from gemyahoo.gem.aes.resource_reader import read_resource
from gemyahoo.gem.vdi.palette import BLACK, WHITE, colours_of_values
from tests.art.screens import drawn
from tools.art import icons, top, triple

SIZES = {"large": (48, 48), "wide": (48, 24), "small": (32, 24), "tall": (32, 48)}


def children(file, tree):
    (root,) = (root for root in read_resource(assets.RESOURCES / file).trees if root.name == tree)
    return {obj.name: obj for obj in root.children}


def size_of(icon):
    return icon.mono.data.shape[::-1]


def test_signs_and_bomb():
    images = children("GEM.RSC", "alerts") | children("GEM.RSC", "bombs")
    shapes = {name: obj.spec.bits.shape for name, obj in images.items()}
    assert shapes == {"note": (32, 32), "question": (32, 32), "stop": (32, 32), "bomb": (16, 16)}


def test_pointers_show_on_any_background_and_point_with_their_ink():
    pointers = children("GEM.RSC", "pointers")
    assert " ".join(pointers) == "arrow text bee point hand thin_cross thick_cross outline_cross"
    for form in (obj.spec for obj in pointers.values()):
        assert form.data.shape == (16, 16)
        assert form.mask[form.char_at.y, form.char_at.x]
        for y, x in np.argwhere(form.data):
            assert form.mask[y - 1 : y + 2, x - 1 : x + 2].sum() == 9
    arrow = pointers["arrow"].spec
    assert tuple(np.argwhere(arrow.data)[0][::-1]) == arrow.char_at


@pytest.mark.parametrize(("file", "kind"), [("YAH_ICON.RSC", Kind.ICON), ("YAH_CICN.RSC", Kind.CICON)])
def test_icon_files_hold_two_labelled_icons(file, kind):
    found = [(name, obj.kind, obj.text) for name, obj in children(file, "icons").items()]
    assert found == [("program", kind, "TRIYAHOO"), ("game", kind, "GAME.YAH")]


def test_launcher_icons_open_in_another_program():
    with Image.open(io.BytesIO((assets.RESOURCES / "GEMYAHOO.PNG").read_bytes())) as png:
        assert (png.size, png.mode) == ((256, 256), "RGBA")
        assert (png.getpixel((0, 0))[3], png.getpixel((128, 128))[3]) == (0, 255)
        with Image.open(assets.RESOURCES / "GEMYAHOO.ICO") as ico:
            assert ico.info["sizes"] == {(n, n) for n in (16, 32, 64, 256)}
            assert ico.tobytes() == png.tobytes()


@pytest.mark.parametrize("size", SIZES)
def test_dialog_pictures_have_their_sizes_and_all_differ_in_monochrome(size):
    first, second = triple.faces(size)
    pictures = [*first, *second, triple.trophy(size)]
    assert {size_of(icon) for icon in pictures} == {SIZES[size]}
    assert len({drawn(icon, "st-high", WHITE).tobytes() for icon in pictures}) == 5
    logo = triple.logo(size)
    assert size_of(logo) == (176, SIZES[size][1])
    assert not logo.mono.mask[:, -1].any(), "the last letter is cut"


@pytest.mark.parametrize(
    ("size", "mode"), [("large", "st-high"), ("wide", "st-medium"), ("small", "st-low"), ("tall", "tt-low")]
)
def test_the_title_logo_shines_on_black(size, mode):
    assert 0.25 < (drawn(top.logo(size), mode, BLACK) != BLACK).mean() < 0.7


def test_colour_icons_avoid_the_colours_that_differ_between_machines():
    art = [*icons.top_icons(), *triple.faces("large")[0], *triple.faces("large")[1]]
    art += [triple.logo("small"), triple.trophy("large"), top.logo("small")]
    for icon in art:
        for planes in (4, 8):
            assert not np.isin(
                colours_of_values(planes)[icon.images[planes].normal.values], range(10, 16)
            ).any()
