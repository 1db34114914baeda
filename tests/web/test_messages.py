import json
from random import Random

import pytest

from gemyahoo.gem.aes.events import Button, Key, Mod, Press
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.web.allowance import POINTS_A_SECOND, Allowance, cost_of
from gemyahoo.web.messages import MAX_SIDE, BadMessage, Message, Size, read_message
from gemyahoo.web.screen_size import LEAST, MOST_SIDE, screen_for

GOOD = [
    {
        "type": "hello",
        "secret": "s",
        "width": 390,
        "height": 760,
        "ratio": 2.625,
        "muted": False,
        "language": "de",
    },
    {"type": "size", "width": 1, "height": MAX_SIDE, "ratio": 1},
    {"type": "move", "x": -1, "y": 5},
    {"type": "press", "x": 1, "y": 2, "right": True, "mods": 1},
    {"type": "release", "x": 1, "y": 2, "right": False},
    {"type": "key", "name": "z", "mods": 2, "repeat": False},
    {"type": "mods", "mods": 7},
    {"type": "name", "text": "Zoë"},
    {"type": "tap", "x": 1, "y": 2, "held": False, "seen": 7},
    {"type": "drag", "x": 1, "y": 2, "down": -30},
    {"type": "activate", "action": "roll"},
    {"type": "language", "language": "sv"},
    {"type": "blur"},
    {"type": "listen"},
    {"type": "touchscreen"},
]
ODD = None, True, -2, 8, 10**400, 1.5, float("nan"), "", "1", "\ud800", "quit", [], [1], {}, {"x": 1}


def test_what_the_page_sends_is_read():
    assert read_message(json.dumps(GOOD[3])) == Press(Point(1, 2), Button.RIGHT, Mod.SHIFT)
    assert read_message(json.dumps(GOOD[5])) == Key("z", Mod.CONTROL)
    assert len({type(read_message(json.dumps(each))) for each in GOOD}) == len(GOOD)


def test_a_secret_is_not_in_its_message_as_printed():
    assert "xyzzy" not in repr(read_message(json.dumps(GOOD[0] | {"secret": "xyzzy"})))


@pytest.mark.parametrize(
    "raw",
    [
        b"{}",
        "[" * 1000,
        json.dumps({"type": "name", "text": "n" * 1024}),
        json.dumps({"type": "size", "width": 16385, "height": 1, "ratio": 1}),
        json.dumps({"type": "size", "width": True, "height": 1, "ratio": 1}),
        json.dumps({"type": "size", "width": 1, "height": 1, "ratio": float("nan")}),
        json.dumps({"type": "drop", "path": "/"}),
    ],
    ids=range(7),
)
def test_anything_else_is_refused(raw):
    with pytest.raises(BadMessage):
        read_message(raw)


def test_no_damaged_message_raises_anything_else_or_gets_past_a_limit():
    rng, read = Random(17), 0
    for _ in range(20_000):
        fields = dict(rng.choice(GOOD))
        for _ in range(rng.randrange(3)):
            fields[rng.choice([*fields, "x"])] = rng.choice(ODD + tuple(rng.choice(GOOD).values()))
        text = list(json.dumps(fields))
        for _ in range(rng.choice((0, 0, 1, 3))):
            at = rng.randrange(len(text))
            text[at : at + rng.randrange(3)] = rng.choices('{}[]",:\\-.e019 \x00é', k=rng.randrange(3))
        try:
            message = read_message("".join(text))
        except BadMessage:
            continue
        read += 1
        assert isinstance(message, Message)
        message = getattr(message, "size", message)
        numbers = (message.width, message.height) if isinstance(message, Size) else getattr(message, "at", ())
        assert all(type(number) is int and -1 <= number <= MAX_SIDE for number in numbers)
    assert 2000 < read < 18_000


def test_the_allowance_covers_the_busiest_hands_but_no_flood():
    move, key, hello = (cost_of(read_message(json.dumps(GOOD[n]))) for n in (2, 5, 0))
    allowance = Allowance(POINTS_A_SECOND, 0)
    assert all(allowance.covers(move, n / 40) and allowance.covers(key, n / 40) for n in range(4000))
    assert sum(allowance.covers(hello, 200) for _ in range(100)) == 25


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 2.625, 2.75, 3, 3.5])
def test_every_window_is_filled_and_no_pixel_is_smaller_than_a_css_pixel(ratio):
    rng = Random(1)
    phones = (553, 375), (667, 279), (375, 510), (780, 280), (320, 454), (568, 236)
    for css in [*phones, *((rng.randint(1, 1024), rng.randint(1, 1024)) for _ in range(200))]:
        width, height = (round(side * ratio) for side in css)
        mode, scale = screen_for(width, height, ratio)
        assert any(w <= mode.width <= MOST_SIDE and h <= mode.height <= MOST_SIDE for w, h in LEAST)
        if css in phones or min(css) > 480:
            assert scale >= ratio
            assert 0 <= width - mode.width * scale < scale and 0 <= height - mode.height * scale < scale
