"""The guests of one table, each with the secret of their link."""

from gemyahoo.rules.fields import BadRecord
from gemyahoo.rules.game import MAX_NAME, Player
from gemyahoo.rules.record import clean_name
from gemyahoo.storage.settings.guest_links import GuestLinks, Link, new_secret
from gemyahoo.table.seats import guests_among
from gemyahoo.table.table import Table


class TableGuests:
    """A link lasts for as long as its guest stays seated, from game to game, and through a tournament."""

    def __init__(self, table: Table, links: GuestLinks) -> None:
        self.table, self._links = table, links
        self.secrets: dict[str, str] = {}
        """By invitation."""
        self.withdrawn: set[str] = set()
        """The secrets that the host has made worthless."""
        self._entrants: tuple[Player, ...] = ()
        self._valid_for = ""
        self._stand_ins: dict[str, str | None] = {}

    @property
    def state(self) -> object:
        """Whenever this changes, `follow` is due."""
        table = self.table
        return (
            table.game.id,
            table.game.players,
            table.live,
            len(self.withdrawn),
            tuple(self._stand_ins.items()),
        )

    @property
    def players(self) -> list[Player]:
        """All who came as guests: those at the table, then a tournament's others."""
        at_table = self.table.game.players if self.table.has_guests else ()
        seated = {player.guest: player for player in at_table if player.guest}
        others = (player for player in self._entrants if player.guest and player.guest not in seated)
        return [
            *seated.values(),
            *(each._replace(stand_in=self._stand_ins.get(each.guest)) for each in others),
        ]

    def follow(self) -> bool:
        """Give a secret to each guest who is seated now, and to no other. Say whether any is new."""
        table, game = self.table, self.table.game
        tournament = table.tournament
        valid_for = tournament.id if tournament else game.id
        self._entrants = tournament.terms.players if tournament and tournament.next else ()
        if valid_for != self._valid_for:
            self._valid_for, self._stand_ins = valid_for, {}
        # A tournament seats its guests afresh for each game, also one who has gone home.
        for player in game.players:
            if self._stand_ins.get(player.guest) and not player.stand_in and table.on_turn is not None:
                self.hand_over(player.guest, self._stand_ins[player.guest])
        guests = guests_among(self.players)
        stored = self._links.secrets(valid_for) if guests else {}
        known = {
            guest: secret for guest, secret in (self.secrets | stored).items() if secret not in self.withdrawn
        }
        self.secrets = {guest: known.get(guest) or new_secret() for guest in guests}
        if not self.secrets.items() <= stored.items():
            self._links.keep([Link(valid_for, *pair) for pair in self.secrets.items()])
        return not self.secrets.keys() <= known.keys()

    def revoke(self, guest: str) -> None:
        """Their link is no longer good. While they stay seated, they get another."""
        if secret := self.secrets.pop(guest, None):
            self.withdrawn.add(secret)
            self._links.forget(secret)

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
            return "A tournament's names are fixed."
        if seat is None or table.on_turn is None:
            return "The game is over."
        try:
            name = clean_name(typed)
        except BadRecord:
            return f"A name has 1 to {MAX_NAME} characters."
        if any(other.name.casefold() == name.casefold() for n, other in enumerate(players) if n != seat):
            return "Another player has that name."
        table.rename(seat, name)
        return ""
