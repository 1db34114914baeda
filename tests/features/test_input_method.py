"""Typing a name through an input method, as in Chinese or Japanese."""

import pytest

from gemyahoo.gem.aes.events import Composing, Text


def test_there_is_a_text_cursor_only_while_a_field_has_the_keyboard(start):
    pilot, told = start("--players", "Ann"), []
    pilot.gem.typing.on_move = told.append
    pilot.key("space", "1")
    assert told == []
    pilot.key("ctrl-s")
    assert pilot.form.root.rect_of(pilot.form["name"]).meets(told[-1])
    pilot.click("Cancel")
    assert told[-1] is None


def test_a_name_being_edited_in_a_game_behind_another_does_not_count(start):
    pilot = start("--game", "top", "--players", "Ann")
    pilot.app.game_windows.boards.edit_name(0)
    pilot.post()
    assert pilot.gem.typing.cursor
    pilot.key("ctrl-1")
    assert pilot.gem.typing.cursor is None


@pytest.mark.parametrize("word", ["li", "x" * 200])
def test_a_word_shows_at_the_cursor_while_it_is_composed_and_is_typed_once_accepted(start, word):
    pilot = start("--players", "Ann", "--mode", "st-low")
    pilot.key("space", "ctrl-s", "escape")
    before = pilot.screen
    pilot.post(Composing(word))
    (box,) = pilot.gem.typing.sheets()
    assert pilot.text(pilot.gem.typing).endswith(word[-2:])
    assert box.clip.meets(pilot.gem.typing.cursor) and pilot.host.mode.rect.covers(box.clip)
    pilot.post(Composing(""))
    assert (pilot.screen == before).all()
    pilot.post(Text("李"))
    assert pilot.form.fields["name"].value == "李"
