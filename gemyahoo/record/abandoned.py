"""The games that were given up for another. The mark stays when a game's file is thrown away."""

from collections.abc import Mapping

from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Player
from gemyahoo.rules.record import player_record, read_player

Abandoned = Mapping[str, tuple[Player, ...]]
"""The players of each game, by its id."""


def read_abandoned(found: Json) -> Abandoned:
    games = fields.objects(found.get("games"), '"games"')
    return {fields.text(game.get("id"), '"id"').lower(): _players(game) for game in games}


def _players(game: Json) -> tuple[Player, ...]:
    return tuple(
        read_player(each, Phrase("a player")) for each in fields.items(game.get("players"), '"players"')
    )


def abandoned_record(abandoned: Abandoned) -> Json:
    return {"games": [{"id": id, "players": list(map(player_record, who))} for id, who in abandoned.items()]}
