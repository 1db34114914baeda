import copy
import random
from dataclasses import replace

import pytest

from gemyahoo.rules.dice import ALL
from gemyahoo.rules.fields import BadRecord, NewerFormat
from gemyahoo.rules.game import Throw
from gemyahoo.rules.record import clean_name, from_record, game_id, to_record
from gemyahoo.rules.top import TOP
from gemyahoo.rules.variants import VARIANTS
from tests.rules.games import ANN, EXPERT, dice, played

TURN = {"throws": ["12256", "32244"], "box": "twos", "column": 3}
RECORD = {"format": 1, "game": "triple", "players": [{"name": "Ann"}], "turns": [TURN]}


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("turns", [0, 9, None])
def test_a_game_comes_back_whole(variant, turns):
    game = replace(played(variant, (ANN, EXPERT), turns=turns), seed=0, assisted=frozenset({0}))
    if not game.finished:
        # The second die lands on its old face, which only the record of what was thrown can tell.
        game = game.after(Throw(dice("12345"))).after(Throw(dice("62345"), frozenset({0, 1})))
    assert from_record(to_record(game)) == game


def test_without_a_record_of_it_dice_that_look_kept_were_kept():
    game = from_record(RECORD | {"throws": ["12345", "12365", "12365"]})
    assert [throw.thrown for throw in game.throws] == [ALL, {3}, ALL]


def test_seeded_without_a_seed_stays_marked():
    game = from_record(to_record(from_record(RECORD | {"seeded": True})))
    assert (game.seeded, game.seed) == (True, None)
    assert not from_record(RECORD).seeded
    assert from_record(RECORD | {"seed": 0, "seeded": False}).seeded


def test_a_missing_id_comes_from_the_content():
    game = from_record(RECORD)
    assert game.id == game_id(replace(game, id="")) == "5ab8ed0dd65d4ff761c9bae455767047"
    assert from_record(RECORD | {"turns": [TURN | {"column": 2}]}).id != game.id
    assert from_record(to_record(game.after(Throw(dice("12345"))))).id == game.id


@pytest.mark.parametrize(
    ("turn", "cause"),
    [
        (TURN, "Twos in column 3 is already filled"),
        (TURN | {"box": "minimum"}, "not 'minimum'"),
        (TURN | {"column": 0}, "no column 0"),
        (TURN | {"column": True}, "whole number, not true"),
        (TURN | {"column": 1.5}, "whole number, not 1.5"),
        (TURN | {"throws": []}, "no dice"),
        (TURN | {"throws": ["12345"] * 4}, "at most 3 throws"),
        (TURN | {"throws": ["12345", "12347"]}, "throw 2 must be 5 faces from 1 to 6, not '12347'"),
        (TURN | {"throws": [[1, 2, 3, 45]]}, "throw 1 must be 5 faces"),
        (TURN | {"throws": [-12345]}, "dice in digits"),
        (TURN | {"rethrown": ["1"]}, "die 4 was kept"),
        (TURN | {"rethrown": ["1456"]}, "1 to 5 of the dice"),
        (TURN | {"rethrown": ["145", "1"]}, "one entry for each"),
        (TURN | {"BOX": "ones"}, "given twice"),
        ({"throws": ["12345"]}, '"box" is missing'),
        ("twos", "must be an object"),
    ],
)
def test_an_error_names_the_turn(turn, cause):
    with pytest.raises(BadRecord, match=rf"^turn 2 \(Ann, round 2\): .*{cause}"):
        from_record(RECORD | {"turns": [TURN, turn]})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "poker"}, "one of triple, top"),
        ({"players": []}, "1 to 4 players, not 0"),
        ({"players": ["Ann"] * 5}, "1 to 4 players, not 5"),
        ({"players": ["Ann", {"name": " "}]}, "player 2: a name can't be empty"),
        ({"players": ["A" * 41]}, "at most 40 characters, not 41"),
        ({"players": [{"name": "Ann", "computer": "godlike"}]}, "one of novice"),
        ({"turns": None}, '"turns" is missing'),
        ({"format": 0}, "must be 1"),
        ({"id": "x" * 65}, "at most 64"),
        ({"assisted": "perhaps"}, "true or false"),
        ({"assisted_seats": [9]}, "seats from 1 to"),
    ],
)
def test_a_bad_heading_is_named(change, cause):
    with pytest.raises(BadRecord, match=cause):
        from_record(RECORD | change)


def test_a_newer_format_is_not_judged_by_our_rules():
    with pytest.raises(NewerFormat):
        from_record({"format": 2, "game": "yamb"})


def test_nothing_may_follow_the_last_turn():
    with pytest.raises(BadRecord, match="turn 40: the game is already over"):
        from_record(to_record(played()) | {"throws": ["12345"]})


@pytest.mark.parametrize(
    "name", ["Zoë", "Иван Петрович", "山田太郎", "می\u200cخواهم", "👩\u200d🚀", "ß" * 40, '=1+"1"']
)
def test_names_in_any_script_stay_whole(name):
    assert clean_name(name) == name


def test_names_are_tidied():
    assert clean_name("\x1b[32m Zoe\u0308\n\x00M\u202e\udc80") == "Zoë M \ufffd"
    assert clean_name(" \t", blank="Player-2") == "Player-2"


def test_any_damage_is_a_bad_record_or_a_legal_game():
    chance = random.Random(1)
    junk = [None, True, -1, 0, 7, 1e300, 10**400, "", "x", "²", "\ud800", [], [[]], [None], {}, {"name": []}]
    whole = to_record(replace(played(TOP, (ANN, EXPERT), turns=2), seed=1))
    refused = 0
    for _ in range(1500):
        holder = record = copy.deepcopy(whole)
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list)) or chance.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = chance.choice(junk)
        try:
            game = from_record(record)
        except BadRecord as error:
            refused += 1
            assert str(error).isprintable() and len(str(error)) < 300
        else:
            assert from_record(to_record(game)) == game
    assert 750 < refused < 1500
