"""An alert is wholly in the screen's language, down to its innermost cause. The terminal stays English."""

import json
from pathlib import Path

import pytest

from gemyahoo.apps.catalogue import FILES
from gemyahoo.gem.aes.alert import alert
from gemyahoo.language import numeral, speaking, worded
from gemyahoo.rules.record import to_record
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.games.saved_game import read_game
from tests.games import played, saved
from tests.made_up_language import MADE_UP, english_in, foreign, shown_texts
from tests.storage.faults import full_disk, read_only

UNTOLD = Path(__file__).with_name("format1-untold") / "UNTOLD.DAT"
KEYS = "format players name computer turn turns throws column id".split()  # noqa: SIM905
QUOTED = [*KEYS, "JSON", "UTF", "MiB", "NaN", "Infinity", "BAD", "novice", "casual", "strong", "expert"]
"""What a file holds stays as it is."""


def game_with(**changes):
    return json.dumps(to_record(played(2)) | changes).encode()


def alerts(pilot):
    """Answers each in turn, and gives what it would say aloud."""
    texts = []
    pilot.post()
    pilot.rest()
    while pilot.form:
        texts.append(pilot.form.readings[pilot.form.root.name]())
        assert not english_in(texts[-1], QUOTED), texts[-1]
        pilot.key("return")
    return texts


@pytest.fixture
def pilot(start):
    pilot = start("--game", "triple", "--players", "Ann")
    pilot.gem.set_language(MADE_UP)
    return pilot


def test_why_a_game_cannot_be_read(pilot, data):
    twice = [to_record(played(1))["turns"][0]] * 2
    for content in (
        *(b"", b"\0\0\0", b"\1\2\3\4\5", b"{", b"{1}", b'{"1": 1 "2"}', b"[]", b"[NaN]", b'{"\xff": 1}'),
        *(b"[" * 20 + b"]" * 20, b" " * (2 << 20), b"{}", game_with(format=9), game_with(players=[])),
        *(game_with(players=[{"name": " "}]), game_with(players=[{"name": "Ann", "computer": 1}])),
        *(game_with(turns=twice), game_with(turns=[{"throws": ["12349"]}]), game_with(turns=[3])),
        *(game_with(throws=["11111"] * 4), game_with(throws=[[[]]]), game_with(recalled=[{}])),
    ):
        (path := data / "A.YAH").write_bytes(content)
        with pytest.raises(FileError) as caught:
            read_game(path)
        assert str(caught.value).isascii() and str(caught.value).startswith(f"{path}: ")
        pilot.app.spawn(alert(pilot.app, caught.value.brief))
        (told,) = alerts(pilot)
        assert told.startswith("C:\\A.YAH: ")


def test_damaged_and_newer_files_of_the_data_folder(pilot, data):
    (data / "TRIYAHOO.TRN").write_text('{"format": 1, "game": "triple"}')
    pilot.key("ctrl-t")
    assert foreign("is damaged") in pilot.text(pilot.form)
    assert not [text for text in shown_texts(pilot.gem, [pilot.form]) if english_in(text, QUOTED)]
    pilot.key("return")
    pilot.click("cancel")
    (data / "TRIYAHOO.SAV").write_text('{"format": 7}')
    pilot.key("space")
    assert foreign("needs a newer") in "".join(alerts(pilot))


@pytest.mark.parametrize(("disk", "cause"), [(full_disk, "no space left"), (read_only, "read-only file")])
def test_the_systems_own_words(pilot, disk, cause):
    with disk():
        pilot.key("space")
        assert foreign(cause) in "".join(alerts(pilot))


def test_an_untold_notice_comes_in_the_language_of_the_next_start(start, data, tmp_path):
    pilot = start(saved(tmp_path, played(2)))
    (data / "TRIYAHOO.SAV").write_bytes(b"{")
    pilot.system.wind_up()
    pilot.kill()
    assert "is damaged" in json.loads((data / UNTOLD.name).read_bytes())["notices"][0]
    (folder := DataFolder(data, FILES)).take_up_notices()
    with speaking(MADE_UP):
        assert foreign("is cut short") in worded(*folder.take_notices())


@pytest.mark.parametrize(
    ("old", "new"),
    [("", ""), ('"phrases"', '"other"'), ("{line}", "{line.x}"), ("{line}", "{row}"), ('"arguments"', '"x"')],
)
def test_a_notice_whose_phrase_is_lost_is_told_in_english(data, old, new):
    data.mkdir(exist_ok=True)
    (data / UNTOLD.name).write_text(UNTOLD.read_text("utf-8").replace(old, new), "utf-8")
    (folder := DataFolder(data, FILES)).take_up_notices()
    (notice,) = folder.take_notices()
    with speaking(MADE_UP):
        assert "is cut short" in notice and (worded(notice) == notice) == bool(old)


def test_numbers_take_the_languages_separators(monkeypatch):
    german = {"{thousands},{rest}": "{thousands}.{rest}", "{whole}.{decimals}": "{whole},{decimals}"}
    german["{number}%"] = "{number} %"
    monkeypatch.setattr(MADE_UP.catalogue, "pgettext", lambda context, text: german[text])
    with speaking(MADE_UP):
        assert worded(numeral(-1234567.89, ",.1f")) == "-1.234.567,9"
        assert worded(numeral(0.208, ".1%")) == "20,8 %"
