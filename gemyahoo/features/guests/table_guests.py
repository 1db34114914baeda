"""The guests of one table, each with the secret of their link."""

from collections.abc import Mapping

from gemyahoo.language import Phrase
from gemyahoo.record.links import Link, new_secret
from gemyahoo.rules.fields import BadRecord
from gemyahoo.rules.game import MAX_NAME, Game, Player
from gemyahoo.rules.record import clean_name
from gemyahoo.storage.settings.guest_links import GuestLinks
from gemyahoo.table.seats import guests_among
from gemyahoo.table.table import Table


class TableGuests:
    """A link lasts for a game with its rematches, or for a tournament. Beyond that, the host is asked."""

    def __init__(self, table: Table, links: GuestLinks) -> None:
        self.table, self._links = table, links
        self.secrets: dict[str, str] = {}
        """By invitation."""
        self.valid_for = ""
        """The id of the game or the tournament that they are good for."""
        self._game = Game.new(table.variant, table.game.players)
        """The last one that was seen in play."""
        self._entrants: tuple[Player, ...] = ()
        self._stand_ins: dict[str, str | None] = {}

    @property
    def state(self) -> object:
        """Whenever this changes, `follow` is due."""
        game, table = self.table.game, self.table
        return (
            game.id,
            game.players,
            game.started,
            table.live,
            *self.secrets.items(),
            *self._stand_ins.items(),
        )

    @property
    def players(self) -> list[Player]:
        """All who came as guests: those at the table, then a tournament's others."""
        table = self.table
        at_table = table.game.players if table.has_guests and table.game.id == self._game.id else ()
        seated = {player.guest: player for player in at_table if player.guest}
        others = (player for player in self._entrants if player.guest and player.guest not in seated)
        return [
            *seated.values(),
            *(each._replace(stand_in=self._stand_ins.get(each.guest)) for each in others),
        ]

    @property
    def linkless(self) -> list[str]:
        """The invitations of those who are to play in a browser, and have no link yet."""
        return [guest for guest in guests_among(self.players) if guest not in self.secrets]

    def follow(self) -> None:
        """Keep the secrets of those who are still seated, and no others."""
        table, game, carried = self.table, self.table.game, self.secrets
        if table.live:
            tournament = table.tournament
            if (valid_for := tournament.id if tournament else game.id) != self.valid_for:
                if not (game.id == self._game.id or table.is_rematch):
                    carried = {}
                    if not (self._game.started or self._entrants) and self.secrets:
                        # It was neither saved nor shelved, so it can never come back.
                        self._links.end([self.valid_for])
                self.valid_for, self._stand_ins = valid_for, {}
            self._game = game
        tournament = table.history.tournament.read()
        self._entrants = tournament.terms.players if tournament and tournament.id == self.valid_for else ()
        # A tournament seats its guests afresh for each game, also one who has gone home.
        for player in game.players:
            if self._stand_ins.get(player.guest) and not player.stand_in and table.on_turn is not None:
                self.hand_over(player.guest, self._stand_ins[player.guest])
        self.secrets = {}
        if self.linkless:
            self._give(carried | self._links.secrets(self.valid_for))

    def invite(self, same: Mapping[str, str]) -> bool:
        """Give a link to each who lacks one: that in `same`, or else a new one. Say whether any is new."""
        self._give(same)
        new = {guest: new_secret() for guest in self.linkless}
        self._give(new)
        return bool(new)

    def usable(self, secrets: Mapping[str, str]) -> dict[str, str]:
        """Those of these secrets, by invitation, that are not revoked and whose guest has no link yet."""
        revoked = self._links.read().revoked if self.linkless else ()
        return {
            guest: secrets[guest] for guest in self.linkless if secrets.get(guest, "") not in ("", *revoked)
        }

    def _give(self, secrets: Mapping[str, str]) -> None:
        self.secrets = self.secrets | self.usable(secrets)
        if not self.secrets.items() <= self._links.secrets(self.valid_for).items():
            self._links.keep([Link(self.valid_for, *pair) for pair in self.secrets.items()])

    def revoke(self, guest: str) -> None:
        """Their link is no longer good. While they stay seated, they get another."""
        if secret := self.secrets.get(guest):
            self._links.revoke(secret)
            self.secrets = {other: each for other, each in self.secrets.items() if other != guest}

    def hand_over(self, guest: str, stand_in: str | None) -> None:
        """Let the host or a computer play that guest's card; or, given nobody, the guest again."""
        self._stand_ins[guest] = stand_in
        if stand_in:
            self.revoke(guest)
        for seat, player in enumerate(self.table.game.players):
            if player.guest == guest and player.stand_in != stand_in:
                self.table.hand_over(seat, stand_in)

    def rename(self, guest: str, typed: str) -> str:
        """Gives why the guest can't have that name; nothing if they now have it."""
        table, players = self.table, self.table.game.players
        seat = next((seat for seat, player in enumerate(players) if player.guest == guest), None)
        if table.tournament:
            return Phrase("A tournament's names are fixed.")
        if seat is None or table.on_turn is None:
            return Phrase("The game is over.")
        try:
            name = clean_name(typed)
        except BadRecord:
            return Phrase("A name has 1 to {most} characters.", most=MAX_NAME)
        if any(other.name.casefold() == name.casefold() for n, other in enumerate(players) if n != seat):
            return Phrase("Another player has that name.")
        table.rename(seat, name)
        return ""
