"""The games that were given up for another. The mark stays when a game's file is thrown away."""

from collections.abc import Mapping
from pathlib import Path

from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Game, Player
from gemyahoo.rules.record import game_id, player_record, read_player
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.notices import Notices

_MAX_BYTES = 64 << 20

Abandoned = Mapping[str, tuple[Player, ...]]
"""The players of each game, by its id."""


class AbandonedGames:
    def __init__(self, path: Path, notices: Notices) -> None:
        self.file = DataFile[Abandoned](path, notices, _parse, _dump, dict, _MAX_BYTES)

    def note_change(self, before: Game | None, game: Game) -> None:
        """One game has taken another's place. If it had been given up itself, it no longer is."""
        given_up = {game_id(before): before.players} if before and before.is_under_way else {}
        if given_up or (game.started and game_id(game) in self.file.read()):
            self.file.update(
                lambda stored: {id: who for id, who in {**stored, **given_up}.items() if id != game_id(game)}
            )


def _parse(found: Json) -> Abandoned:
    games = fields.objects(found.get("games"), '"games"')
    return {fields.text(game.get("id"), '"id"').lower(): _players(game) for game in games}


def _players(game: Json) -> tuple[Player, ...]:
    return tuple(
        read_player(each, Phrase("a player")) for each in fields.items(game.get("players"), '"players"')
    )


def _dump(abandoned: Abandoned) -> Json:
    return {"games": [{"id": id, "players": list(map(player_record, who))} for id, who in abandoned.items()]}
