"""A game as the JSON value of a .YAH file.

>>> turn = {"throws": ["13346", "53335"], "box": "full-house", "column": 3}
>>> game = from_record({"format": 1, "game": "triple", "players": [{"name": "Ann"}], "turns": [turn]})
>>> game.cards[0].total
75
>>> to_record(game)["turns"]
[{'throws': ['13346', '53335'], 'rethrown': ['145'], 'box': 'full-house', 'column': 3}]
"""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from gemyahoo.causes import about
from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.card import Cell, Variant
from gemyahoo.rules.dice import ALL, DICE, FACES, THROWS_PER_TURN, Dice, Places
from gemyahoo.rules.fields import FORMAT, BadRecord, Json
from gemyahoo.rules.game import AT_HOME, LEVELS, MAX_NAME, Game, IllegalMove, Player, Recalled, Throw, Turn
from gemyahoo.rules.variants import VARIANTS

MAX_ID = 64

# Terminal colours, control codes, and the marks that turn text around. Joiners stay: some scripts need them.
_NOT_TEXT = "\x1b\\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]"


def clean_name(typed: str, blank: str = "") -> str:
    """A name as it is stored: in any script, on one line, without stray spaces.

    An empty one becomes `blank`. Raises `BadRecord` if that leaves none, or one over `MAX_NAME` characters.

    >>> clean_name("  Ann\\tMarie ")
    'Ann Marie'
    """
    name = re.sub("[\ud800-\udfff]", "\ufffd", re.sub(_NOT_TEXT, " ", typed))
    name = " ".join(name.split()) or blank
    # Composing takes quadratic time on a pile of accents, and can never shrink a name this much.
    if len(name) <= 4 * MAX_NAME:
        name = unicodedata.normalize("NFC", name)
    if not name:
        raise BadRecord(Phrase("a name can't be empty"))
    if len(name) > MAX_NAME:
        raise BadRecord(Phrase("a name has at most {most} characters, not {n}", most=MAX_NAME, n=len(name)))
    return name


def game_id(game: Game) -> str:
    """The game's id as stored, in lower case; for a game without one, a digest of its players and moves."""
    return game.id.lower() or digest(repr(_moves_record(game)).encode("ascii", "backslashreplace"))


def digest(content: bytes) -> str:
    import hashlib

    return hashlib.sha256(content).hexdigest()[:32]


def to_record(game: Game) -> Json:
    marks: Json = {"id": game.id} if game.id else {}
    if game.day:
        marks["date"] = game.day.isoformat()
    if game.ended:
        marks["ended"] = game.ended
    if game.match:
        marks["match"] = game.match
    marks["seeded"] = game.seeded
    if game.seed is not None:
        marks["seed"] = game.seed
    marks["assisted"] = bool(game.assisted)
    if game.assisted:
        marks["assisted_seats"] = [seat + 1 for seat in sorted(game.assisted)]
    if game.stood_in:
        marks["stood_in"] = [seat + 1 for seat in sorted(game.stood_in)]
    if game.tally:
        marks["tally"] = list(game.tally)
    if game.recalled:
        marks["recalled"] = [
            {"turn": turn + 1, "throw": throw + 1, "dice": _spelled(faces)}
            for turn, throw, faces in game.recalled
        ]
    return {"format": FORMAT, "game": game.variant.key, **marks} | _moves_record(game)


def from_record(value: object) -> Game:
    """Replays the record through the rules. Raises `BadRecord`, naming the turn where there is one."""
    record = fields.document(value)
    game = _before_first_throw(record)
    for turn in fields.items(record.get("turns"), '"turns"'):
        game = _after_turn(game, turn, scored=True)
    game = _after_turn(game, record, scored=False)
    recalled = tuple(map(_read_recalled, fields.items(record.get("recalled") or [], '"recalled"')))
    game = replace(game, id=game_id(game), recalled=recalled)
    # A wrong date does not make it a bad game.
    with suppress(BadRecord):
        if game.finished:
            game = replace(game, day=fields.day(record.get("date"), '"date"'))
            game = replace(game, ended=max(0, fields.integer(record.get("ended"), '"ended"')))
    return game


def variant_of(record: Json) -> Variant:
    """Raises `BadRecord`."""
    return VARIANTS[fields.word(record.get("game"), '"game"', VARIANTS)]


def player_record(player: Player) -> Json:
    return {key: value for key, value in player._asdict().items() if value or key == "name"}


def read_player(value: object, what: str) -> Player:
    """Raises `BadRecord`."""
    found = {"name": value} if isinstance(value, str) else fields.fields(value, what)
    level = found.get("computer")
    try:
        player = Player(
            clean_name(fields.text(found.get("name"), '"name"')),
            None if fields.absent(level) or level is False else fields.word(level, '"computer"', LEVELS),
        )
        return _as_guest(player, found) if found.get("guest") and not player.computer else player
    except BadRecord as error:
        raise BadRecord(about(what, error.brief)) from None


def _as_guest(player: Player, found: Json) -> Player:
    guest = player.name if found["guest"] is True else fields.text(found["guest"], '"guest"')
    stand_in = found.get("stand_in")
    return player._replace(
        guest=guest,
        stand_in=None if fields.absent(stand_in) else fields.word(stand_in, '"stand_in"', (AT_HOME, *LEVELS)),
    )


def _turn_record(turn: Turn) -> Json:
    return _throws_record(turn.throws) | {"box": turn.cell.box, "column": turn.cell.column + 1}


def _moves_record(game: Game) -> Json:
    turns = [_turn_record(turn) for turn in game.turns]
    players = [player_record(player) for player in game.players]
    return {"game": game.variant.key, "players": players, "turns": turns, **_throws_record(game.throws)}


@lru_cache(maxsize=2048)
def _spelled(faces: Dice) -> str:
    return "".join(map(str, faces))


@lru_cache(maxsize=32)
def _numbered(places: Places) -> str:
    return "".join(str(place + 1) for place in sorted(places))


def _throws_record(throws: tuple[Throw, ...]) -> Json:
    record = {"throws": [_spelled(throw.faces) for throw in throws]}
    if len(throws) > 1:
        record["rethrown"] = [_numbered(throw.thrown) for throw in throws[1:]]
    return record


def _before_first_throw(record: Json) -> Game:
    variant = variant_of(record)
    listed = fields.items(record.get("players"), '"players"')
    if refusal := variant.refusal_of_players(len(listed)):
        raise BadRecord(refusal)
    players = [
        read_player(player, Phrase("player {number}", number=number))
        for number, player in enumerate(listed, 1)
    ]
    id = "" if fields.absent(record.get("id")) else fields.text(record["id"], '"id"').lower()
    if len(id) > MAX_ID or not id.isprintable():
        raise fields.wrong(id, '"id"', Phrase("at most {n} printable characters", n=MAX_ID))
    seed = None if fields.absent(record.get("seed")) else fields.integer(record["seed"], '"seed"')
    return replace(
        Game.new(variant, players, id, seed),
        assisted=_read_assisted(record, len(players)),
        stood_in=_read_seats(record, "stood_in", len(players)),
        match=fields.integer(record.get("match") or 0, '"match"'),
        tally=_read_tally(record, len(players)),
        seed_lost=fields.flag(record.get("seeded"), '"seeded"') and seed is None,
    )


def _read_tally(record: Json, players: int) -> tuple[int, ...]:
    listed = fields.items(record.get("tally") or [], '"tally"')
    tally = tuple(fields.integer(wins, fields.each_of('"tally"')) for wins in listed)
    if tally and (len(tally) != players or min(tally) < 0):
        raise fields.wrong(listed, '"tally"', Phrase("a number of wins for each player"))
    return tally


def _read_assisted(record: Json, players: int) -> frozenset[int]:
    """A file that says "assisted" and names no seat means them all."""
    anyone = fields.flag(record.get("assisted"), '"assisted"')
    seats = _read_seats(record, "assisted_seats", players)
    return frozenset(range(players)) if anyone and not seats else seats


def _read_seats(record: Json, key: str, players: int) -> frozenset[int]:
    listed = fields.items(record.get(key) or [], f'"{key}"')
    seats = frozenset(fields.integer(seat, fields.each_of(f'"{key}"')) - 1 for seat in listed)
    if not seats <= set(range(players)):
        raise fields.wrong(listed, f'"{key}"', Phrase("seats from 1 to {n}", n=players))
    return seats


def _after_turn(game: Game, value: object, scored: bool) -> Game:
    try:
        turn = fields.fields(value, Phrase("a turn"))
        for throw in _read_throws(turn):
            game = game.after(throw)
        if not scored:
            return game
        box = fields.word(turn.get("box"), '"box"', game.variant.rows)
        column = 1 if game.variant.one_column and fields.absent(turn.get("column")) else turn.get("column")
        return game.after(Cell(box, fields.integer(column, '"column"') - 1))
    except (BadRecord, IllegalMove) as error:
        raise BadRecord(about(_turn_name(game), error.brief)) from None


def _turn_name(game: Game) -> Phrase:
    number = len(game.turns) + 1
    if game.finished:
        return Phrase("turn {number}", number=number)
    return Phrase(
        "turn {number} ({name}, round {round})", number=number, name=game.player.name, round=game.round
    )


def _read_throws(turn: Json) -> list[Throw]:
    lay = _dice_list(turn, "throws")
    again = _dice_list(turn, "rethrown")
    for number, faces in enumerate(lay, 1):
        _check_faces(faces, Phrase("throw {number}", number=number))
    if again and len(again) != len(lay) - 1:
        raise BadRecord(Phrase('"rethrown" needs one entry for each throw after the first'))
    throws = [Throw(faces) for faces in lay[:1]]
    for index, faces in enumerate(lay[1:]):
        if again:
            thrown = frozenset(number - 1 for number in again[index])
        else:
            thrown = frozenset(place for place in ALL if faces[place] != lay[index][place]) or ALL
        throws.append(Throw(faces, thrown))
    return throws


def _read_recalled(value: object) -> Recalled:
    found = fields.fields(value, fields.each_of('"recalled"'))
    turn, throw = (
        fields.integer(found.get(key), Phrase('a recalled "{key}"', key=key)) - 1 for key in ("turn", "throw")
    )
    # Translators: of throws that were undone, and will come again. The key in quotes stays English.
    what = Phrase('recalled "dice"')
    _check_faces(faces := fields.digits(found.get("dice"), what), what)
    return Recalled(turn, throw, faces)


def _check_faces(faces: Dice, what: str) -> None:
    if len(faces) != DICE or any(face not in FACES for face in faces):
        raise fields.wrong(_spelled(faces), what, Phrase("{n} faces from 1 to 6", n=DICE))


def _dice_list(turn: Json, key: str) -> list[Dice]:
    value = turn.get(key)
    if fields.absent(value):
        return []
    # No turn has five throws, so a list of five single digits is one.
    single = not isinstance(value, list) or (
        len(value) == DICE and all(len(str(item)) == 1 for item in value)
    )
    listed = [value] if single else fields.items(value, key)
    if len(listed) > THROWS_PER_TURN:
        raise BadRecord(
            Phrase("a turn has at most {most} throws, not {n}", most=THROWS_PER_TURN, n=len(listed))
        )
    return [fields.digits(dice, fields.each_of(f'"{key}"')) for dice in listed]
