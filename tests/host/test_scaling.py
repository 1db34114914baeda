import numpy as np
import pytest

from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import mode_named
from gemyahoo.host.differences import take_changes
from gemyahoo.host.picture_layout import first_window_size, lay_out
from gemyahoo.host.scaler import Scaler

COLOURS = np.random.default_rng(1).integers(0, 2**32, 256, dtype=np.uint32)
BLACK_AND_WHITE = np.array([0, 0xFFFFFFFF], np.uint32)
MODES = ["st-low", "st-medium", "st-high", "tt-low", "tt-high", "falcon-256", "3840x2160"]
WINDOWS = [(1366, 768), (1920, 1080), (2560, 1440), (1080, 1920), (333, 207)]


def scaled(pixels, colours, size, scanlines=False):
    picture = np.zeros(size[::-1], np.uint32)
    height, width = pixels.shape
    Scaler((width, height), size, scanlines).draw(pixels, colours, Rect(0, 0, width, height), picture)
    return picture


def channels(words):
    return words[..., None].view(np.uint8).astype(float)


def random_size(rng):
    return tuple(rng.integers(1, 70, 2).tolist())


@pytest.mark.parametrize("seed", range(12))
def test_each_pixel_has_the_mean_light_of_the_area_it_covers(seed):
    rng = np.random.default_rng(seed)
    (width, height), size = rng.integers(1, 20, 2), tuple(rng.integers(1, 30, 2).tolist())
    pixels = rng.integers(0, 256, (height, width), dtype=np.uint8)
    # On a grid fine enough to hold both, the mean is a plain one.
    fine = channels(COLOURS[pixels]).repeat(size[1], 0).repeat(size[0], 1) ** 2
    expected = np.sqrt(fine.reshape(size[1], height, size[0], width, 4).mean((1, 3)))
    assert np.abs(channels(scaled(pixels, COLOURS, size)) - expected).max() <= 1


def test_greys_as_single_bytes_give_the_same_picture():
    pixels = np.random.default_rng(0).integers(0, 2, (400, 640), dtype=np.uint8)
    quick = scaled(pixels, np.array([0, 255], np.uint8), (1229, 768))
    assert np.array_equal(quick, scaled(pixels, BLACK_AND_WHITE, (1229, 768)))


def test_whole_multiples_only_repeat_pixels():
    pixels = np.random.default_rng(0).integers(0, 256, (200, 640), dtype=np.uint8)
    assert (scaled(pixels, COLOURS, (1280, 800)) == COLOURS[pixels].repeat(4, 0).repeat(2, 1)).all()


@pytest.mark.parametrize("size", [(1728, 1080), (601, 377), (93, 58)])
def test_a_dither_keeps_its_brightness(size):
    checker = (np.indices((400, 640)).sum(0) % 2).astype(np.uint8)
    light = (channels(scaled(checker, BLACK_AND_WHITE, size)) / 255) ** 2
    assert light.mean() == pytest.approx(0.5, abs=0.005)


@pytest.mark.parametrize("scanlines", [False, True])
def test_redrawing_the_changes_equals_redrawing_everything(scanlines):
    rng = np.random.default_rng(2)
    for _ in range(60):
        (width, height), size = random_size(rng), random_size(rng)
        before = rng.integers(0, 256, (height, width), dtype=np.uint8)
        after = before.copy()
        painted = [Rect(*rect) for rect in rng.integers(0, (width, height, 9, 9), (3, 4)).tolist()]
        for x, y, w, h in painted:
            after[y : y + h, x : x + w] = rng.integers(256)
        picture = scaled(before, COLOURS, size, scanlines)
        reported = picture.copy()
        parts = [
            take_changes(before, after, rect.grown(2).clipped(Rect(0, 0, width, height))) for rect in painted
        ]
        assert (before == after).all()
        for part in filter(None, parts):
            x, y, w, h = Scaler((width, height), size, scanlines).draw(after, COLOURS, part, picture)
            reported[y : y + h, x : x + w] = picture[y : y + h, x : x + w]
        assert (reported == scaled(after, COLOURS, size, scanlines)).all()


def test_of_a_painted_part_only_what_differs_is_scaled():
    before = np.zeros((480, 640), np.uint8)
    after, painted = before.copy(), Rect(100, 40, 300, 200)
    assert take_changes(before, after, painted) is None
    after[50, 399] = after[60:70, 120:130] = after[0, 0] = 1
    assert take_changes(before, after, painted) == Rect(120, 50, 280, 20)
    assert np.argwhere(before != after).tolist() == [[0, 0]]


@pytest.mark.parametrize("size", [(720, 540), (1440, 1080), (1728, 1000)])
def test_a_mostly_flat_picture_is_blended_like_any_other(size):
    rng = np.random.default_rng(3)
    pixels = (rng.integers(0, 256, (480, 640)) * (rng.random((480, 640)) < 0.03)).astype(np.uint8)
    scaler, in_strips = Scaler((640, 480), size), np.zeros(size[::-1], np.uint32)
    for x in range(0, 640, 2):
        scaler.draw(pixels, COLOURS, Rect(x, 0, 2, 480), in_strips)
    assert np.array_equal(scaled(pixels, COLOURS, size), in_strips)


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("name", MODES)
def test_the_picture_fills_the_window_in_its_true_shape(name, window):
    mode = mode_named(name)
    picture = lay_out(mode, window).picture
    assert Rect(0, 0, *window).covers(picture)
    assert picture.w == window[0] or picture.h == window[1]
    pixel_shape = (picture.w / mode.width) / (picture.h / mode.height)
    assert pixel_shape == pytest.approx(mode.shape[0] / mode.shape[1], rel=0.005)


@pytest.mark.parametrize("window", [*WINDOWS, (2, 2000)])
@pytest.mark.parametrize("name", MODES)
def test_the_mouse_reaches_both_ends(name, window):
    mode = mode_named(name)
    layout = lay_out(mode, window)
    assert layout.point_at((0, 0)) == layout.point_at((-50, -50)) == (0, 0)
    assert layout.point_at((window[0] - 1, window[1] - 1)) == (mode.width - 1, mode.height - 1)


def test_the_mouse_names_the_pixel_that_shows_under_it():
    layout = lay_out(mode_named("st-high"), (1920, 1080))
    stripes = (np.arange(640) % 2).astype(np.uint8)[None]
    light = channels(scaled(stripes, BLACK_AND_WHITE, (layout.picture.w, 1)))[0, :, 0] ** 2 / 255**2
    named = np.array([layout.point_at((layout.picture.x + x, 0)).x for x in range(layout.picture.w)])
    assert np.abs(light - named % 2).max() < 0.51
    assert set(named) == set(range(640))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("st-low", (1600, 1000)),
        ("st-medium", (1280, 800)),
        ("tt-low", (1280, 960)),
        ("3840x2160", (1920, 1080)),
    ],
)
def test_integer_scaling_takes_the_largest_whole_multiple_if_one_fits(name, expected):
    assert lay_out(mode_named(name), (1920, 1080), "integer").picture[2:] == expected


def test_the_first_window_leaves_room_on_the_desktop():
    assert first_window_size(mode_named("falcon-256"), (1920, 1080)) == (1280, 960)
    assert first_window_size(mode_named("st-medium"), (1366, 768)) == (640, 400)
    assert first_window_size(mode_named("tt-high"), (1366, 768)) == (921, 691)


@pytest.mark.parametrize("name", ["st-low", "st-medium", "tt-low", "1920x1080"])
def test_four_to_three_gives_every_mode_a_monitors_shape(name):
    assert lay_out(mode_named(name), (1920, 1080), "4:3").picture == (240, 0, 1440, 1080)
