"""The file of the guests' links, in a folder that only this user can enter."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path

from gemyahoo.causes import cause_of
from gemyahoo.language import Phrase
from gemyahoo.record.links import Link, Links, links_record, read_links
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.notices import Notices


class GuestLinks:
    """A change that the disk refuses holds for this run, and waits for `retry`."""

    def __init__(self, data_folder: Path) -> None:
        self.notices = Notices()
        path = data_folder / "guests" / "LINKS.DAT"
        self._file = DataFile(path, self.notices, read_links, links_record, Links)

    @property
    def is_behind(self) -> bool:
        return bool(self._file.unsaved)

    def read(self) -> Links:
        return self._file.read()

    def secrets(self, valid_for: str) -> dict[str, str]:
        """By guest."""
        return {link.guest: link.secret for link in self.read().live if link.valid_for == valid_for}

    def keep(self, links: Sequence[Link]) -> None:
        self._change(lambda kept: kept.having(links))

    def end(self, ids: Collection[str]) -> None:
        """Those games and tournaments are over."""
        if any(link.valid_for in ids for link in self.read().live):
            self._change(lambda kept: kept.ending(ids))

    def revoke(self, secret: str) -> None:
        """For every game that it was ever good for."""
        self._change(lambda kept: kept.revoking(secret))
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
