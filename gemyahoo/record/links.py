"""The secrets of the guests' links, and what has become of them."""

import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json

_LETTERS = "abcdefghijklmnopqrstuvwxyz234567"
"""No capitals and no look-alikes, since a laptop's guest may have to type the link."""
_LENGTH = 26
"""At five bits a letter, 130 bits."""
_MOST_DEAD = 64
_KEYS = "occasion", "guest", "secret"
"""What the file calls a link's fields."""


class Link(NamedTuple):
    valid_for: str
    """The id of a game or a tournament."""
    guest: str
    secret: str


class Links(NamedTuple):
    """Dead secrets are kept for a while, so that their pages can be told what became of them."""

    live: tuple[Link, ...] = ()
    over: tuple[str, ...] = ()
    revoked: tuple[str, ...] = ()

    def having(self, links: Sequence[Link]) -> "Links":
        return self._replace(live=tuple(dict.fromkeys((*self.live, *links))))

    def ending(self, ids: Collection[str]) -> "Links":
        over = dict.fromkeys((*self.over, *(link.secret for link in self.live if link.valid_for in ids)))
        live = tuple(link for link in self.live if link.valid_for not in ids)
        return self._replace(live=live, over=tuple(over)[-_MOST_DEAD:])

    def revoking(self, secret: str) -> "Links":
        live = tuple(link for link in self.live if link.secret != secret)
        return self._replace(live=live, revoked=(*self.revoked, secret)[-_MOST_DEAD:])


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def read_links(found: Json) -> Links:
    def dead(key: str) -> tuple[str, ...]:
        return tuple(
            fields.text(each, fields.each_of(f'"{key}"'))
            for each in fields.items(found.get(key) or [], f'"{key}"')
        )

    listed = fields.objects(found.get("links"), '"links"')
    live = tuple(Link(*(fields.text(each.get(key), f'"{key}"') for key in _KEYS)) for each in listed)
    if any(len(link.secret) < _LENGTH for link in live):
        raise BadRecord(Phrase("a secret is too short"))
    return Links(live, dead("over"), dead("revoked"))


def links_record(links: Links) -> Json:
    live = [dict(zip(_KEYS, link, strict=True)) for link in links.live]
    return {"links": live, "over": list(links.over), "revoked": list(links.revoked)}
