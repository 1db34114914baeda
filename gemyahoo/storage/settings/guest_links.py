"""The secrets of the guests' links, in a folder that only this user can enter."""

import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gemyahoo.causes import cause_of
from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.notices import Notices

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


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


class GuestLinks:
    """A change that the disk refuses holds for this run, and waits for `retry`."""

    def __init__(self, data_folder: Path) -> None:
        self.notices = Notices()
        self._file = DataFile(data_folder / "guests" / "LINKS.DAT", self.notices, _parse, _dump, Links)

    @property
    def is_behind(self) -> bool:
        return bool(self._file.unsaved)

    def read(self) -> Links:
        return self._file.read()

    def secrets(self, valid_for: str) -> dict[str, str]:
        """By guest."""
        return {link.guest: link.secret for link in self.read().live if link.valid_for == valid_for}

    def keep(self, links: Sequence[Link]) -> None:
        self._change(lambda kept: kept._replace(live=tuple(dict.fromkeys((*kept.live, *links)))))

    def end(self, ids: Collection[str]) -> None:
        """Those games and tournaments are over."""

        def ended(kept: Links) -> Links:
            over = dict.fromkeys((*kept.over, *(link.secret for link in kept.live if link.valid_for in ids)))
            live = tuple(link for link in kept.live if link.valid_for not in ids)
            return kept._replace(live=live, over=tuple(over)[-_MOST_DEAD:])

        if any(link.valid_for in ids for link in self.read().live):
            self._change(ended)

    def revoke(self, secret: str) -> None:
        """For every game that it was ever good for."""

        def revoked(kept: Links) -> Links:
            live = tuple(link for link in kept.live if link.secret != secret)
            return kept._replace(live=live, revoked=(*kept.revoked, secret)[-_MOST_DEAD:])

        self._change(revoked)
        if self.is_behind:
            # Even a full disk lets a file go. Should the program die now, all links die with it.
            links = self.read()
            with suppress(OSError):
                self._file.path.unlink()
                self._file.unsaved[:] = [lambda _: links]

    def retry(self) -> None:
        path = self._file.path
        try:
            if self._file.unsaved:
                path.parent.mkdir(0o700, parents=True, exist_ok=True)
                path.parent.chmod(0o700)
                if self._file.retry():
                    path.chmod(0o600)
        except OSError as error:
            self.notices.tell(
                str(path), Phrase("The guests' links can't be saved: {cause}.", cause=cause_of(error))
            )

    def _change(self, change: Callable[[Links], Links]) -> None:
        self._file.unsaved.append(change)
        self.retry()


def _parse(found: Json) -> Links:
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


def _dump(links: Links) -> Json:
    live = [dict(zip(_KEYS, link, strict=True)) for link in links.live]
    return {"links": live, "over": list(links.over), "revoked": list(links.revoked)}
