import json
import os
import random
from dataclasses import replace
from pathlib import Path

import pytest

from gemyahoo.rules.game import Player
from gemyahoo.rules.top import TOP
from gemyahoo.storage.disk.json_file import MAX_BYTES, DamagedFile, FileError, NewerFile
from gemyahoo.storage.games.saved_game import read_game, read_saved, write_game
from tests.rules.games import ANN, played
from tests.systems import make_link, make_pipe

CLEAN = """{"format": 1, "game": "triple",
 "players": [{"name": "Zoë"}, {"name": "TT", "computer": "strong"}],
 "turns": [{"throws": ["22516", "22555"], "box": "full-house", "column": 2}],
 "throws": ["61143"]}
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "game.yah").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_game(tmp_path / "game.yah")

    return read


def test_the_clean_file(read):
    game = read(CLEAN)
    assert game.players == (Player("Zoë"), Player("TT", "strong"))
    assert (game.cards[0].total, game.dice) == (50, (6, 1, 1, 4, 3))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editors_encoding_gives_the_same_game(read, encoding, newline):
    assert read(f"\n{CLEAN}".replace("\n", newline).encode(encoding)) == read(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"format": 1', '" Format ": "1"'),
        ('"triple"', '" TRIPLE "'),
        ('"triple"', '"ｔｒｉｐｌｅ."'),
        ('"triple"', '"triple", "game": "triple", "note": {"by": "me"}'),
        ('{"name": "Zoë"}', '{"NAME": " Zoe\u0308\u00a0", "computer": null}'),
        ('{"name": "Zoë"}', '"Zoë"'),
        ('"strong"', '"Strong"'),
        ('"full-house"', '"Full House"'),
        ('"full-house"', '"FULL_HOUSE"'),
        ('"column": 2', '"Column": " 2 "'),
        ('"column": 2', '"column": 2.0'),
        ('"column": 2}', '"column": 2,}, // my best turn, "so far"\n'),
        *(('"22516"', dice) for dice in ("22516", "[2, 2, 5, 1, 6]", '["2","2","5","1","6"]', '"2 2 5 1 6"')),
        *(('"22516"', dice) for dice in ('"2, 2, 5, 1, 6"', '"2-2-5-1-6"', '" 22516 "', '"２２５１６"')),
        ('["61143"]', '"61143"'),
        ('["61143"]', "[6, 1, 1, 4, 3]"),
        (CLEAN, f"```json\n{CLEAN}```\n"),
        (CLEAN, f"\ufeff\ufeff{CLEAN}\x1a"),
    ],
)
def test_any_spelling_gives_the_same_game(read, clean, typed):
    assert clean in CLEAN
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


def test_tidying_leaves_names_alone(read):
    assert read("// hello\n" + CLEAN.replace("Zoë", r"a\" // b,]")).players[0].name == 'a" // b,]'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (" \n", "is empty"),
        (CLEAN[:70], "cut short"),
        (CLEAN.encode("utf-16")[:71], "not whole"),
        *((CLEAN.encode(page), "save it again as UTF-8") for page in ("cp1250", "cp1252", "mac-roman")),
        (CLEAN.replace('"box":', '"box"'), "not valid JSON at line 3"),
        (CLEAN + CLEAN, "not valid JSON at line 5"),
        ("Dear diary", "not valid JSON"),
        ("[1]", "must be an object"),
        (b"\x00\x02Stuart\x00\x00\x00\xff\xff\x00\x19", "1994"),
        (b"YAH\x01\x00\x03\x9f", "1994"),
        (bytes(600), "nothing but zero bytes"),
        (CLEAN.replace('"column": 2', '"column": 2, "column": 3'), "'column' is given twice"),
        (CLEAN.replace('"column": 2', '"column": NaN'), "NaN"),
        (CLEAN.replace('"column": 2', '"column": 1e999'), "too large"),
        (CLEAN.replace('"column": 2', '"column": ' + "9" * 100_000), "too large"),
        (
            CLEAN.replace('"column": 2', '"column": 4'),
            r"turn 1 \(Zoë, round 1\): Triple Yahoo has no column 4",
        ),
        (CLEAN.replace("Zoë", "e" + "\u0301\u0316" * 100_000), "at most 40 characters"),
        (CLEAN + " " * MAX_BYTES, "the limit is 1 MiB"),
        ("[" * 500_000, "the limit is 16 levels"),
        ('{"format": 1, "a": ' + "[" * 16 + "]" * 16 + "}", "the limit is 16 levels"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_damaged_file_gets_one_line_with_its_name_and_the_cause(read, content, cause):
    with pytest.raises(DamagedFile, match=rf"game\.yah: .*{cause}") as caught:
        read(content)
    assert str(caught.value).isprintable()


def test_the_limits_themselves_are_allowed(read):
    deep = CLEAN.replace('"format"', '"a": ' + "[" * 15 + "1" + "]" * 15 + ', "format"').encode()
    assert read(deep.ljust(MAX_BYTES)) == read(CLEAN)


def test_a_newer_format_is_refused(read):
    with pytest.raises(NewerFile, match="format, 2, needs a newer gemyahoo"):
        read(CLEAN.replace('"format": 1', '"format": 2'))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (os.mkdir, "is a folder"),
        (make_pipe, "not an ordinary file"),
        (lambda path: make_link(path, os.devnull), "not an ordinary file"),
        (lambda path: make_link(path, path), "can't be read"),
    ],
)
def test_what_is_no_file_is_refused_without_waiting(tmp_path, make, cause):
    make(tmp_path / "A.YAH")
    with pytest.raises(FileError, match=cause):
        read_game(tmp_path / "A.YAH")


def test_flipped_bytes_never_crash_the_reader(read):
    chance, refused = random.Random(2), 0
    for _ in range(200):
        content = bytearray(CLEAN.encode(chance.choice(["utf-8", "utf-16", "utf-16-be"])))
        content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            read(bytes(content))
        except FileError:
            refused += 1
    assert refused > 150


@pytest.mark.parametrize("name", ["山田", '{"name', 'a}, {"b', "{", "\\"])
def test_a_written_game_is_plain_json_and_comes_back_with_its_preferences(tmp_path, name):
    path, preferences = tmp_path / "A.YAH", {"font": "/fonts/\udcff", "windows": {"Score Card": [1, 2]}}
    game = replace(played(TOP, (ANN,), turns=5), players=(Player(name),))
    write_game(path, game, preferences)
    assert read_saved(path) == (game, preferences)
    assert json.loads(path.read_text("utf-8"))["players"] == [{"name": name}]
    write_game(path, game)
    assert read_saved(path) == (game, None)


def test_a_failed_write_names_the_file(tmp_path):
    with pytest.raises(FileError, match=r"A\.YAH: can't be written: no such file or directory"):
        write_game(tmp_path / "nowhere" / "A.YAH", played())


def test_the_manuals_example_is_a_legal_game(read):
    manual = (Path(__file__).parents[2] / "docs/files.md").read_text("utf-8")
    assert read(manual.split("```json")[1].split("```")[0]).cards[0].total == 18
