"""The secrets of the guests' links, in a folder that only this user can enter."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.json_file import cause_of
from gemyahoo.storage.disk.notices import Notices

_LETTERS = "abcdefghijklmnopqrstuvwxyz234567"
"""No capitals and no look-alikes, since a laptop's guest may have to type the link."""
_LENGTH = 26
"""At five bits a letter, 130 bits."""
_MOST_KEPT = 64
_KEYS = "occasion", "guest", "secret"
"""What the file calls a link's fields."""


class Link(NamedTuple):
    valid_for: str
    """The id of the game or the tournament that it is good for."""
    guest: str
    secret: str


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


class GuestLinks:
    def __init__(self, data_folder: Path) -> None:
        self.notices = Notices()
        self._file = DataFile(data_folder / "guests" / "LINKS.DAT", self.notices, _parse, _dump, tuple)

    def all(self) -> tuple[Link, ...]:
        return self._file.read()

    def secrets(self, valid_for: str) -> dict[str, str]:
        """By guest."""
        return {link.guest: link.secret for link in self.all() if link.valid_for == valid_for}

    def keep(self, links: Sequence[Link]) -> None:
        self._update(lambda kept: (*(link for link in kept if link not in links), *links)[-_MOST_KEPT:])

    def forget(self, secret: str) -> None:
        """For every game that it was ever good for."""
        self._update(lambda kept: tuple(link for link in kept if link.secret != secret))

    def _update(self, change: Callable[[tuple[Link, ...]], tuple[Link, ...]]) -> None:
        path = self._file.path
        try:
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            path.parent.chmod(0o700)
            if self._file.update(change):
                path.chmod(0o600)
        except OSError as error:
            self.notices.tell(str(path), f"The guests' links won't outlast this run: {cause_of(error)}.")


def _parse(found: Json) -> tuple[Link, ...]:
    listed = (fields.fields(each, "a link") for each in fields.items(found.get("links"), '"links"'))
    links = tuple(Link(*(fields.text(each.get(key), f'"{key}"') for key in _KEYS)) for each in listed)
    if any(len(link.secret) < _LENGTH for link in links):
        raise BadRecord("a secret is too short")
    return links


def _dump(links: tuple[Link, ...]) -> Json:
    return {"links": [dict(zip(_KEYS, link, strict=True)) for link in links]}
