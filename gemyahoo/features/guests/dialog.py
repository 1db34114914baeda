"""The Guests dialog: who is connected, each one's code and link, and who plays each card."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import lru_cache
from typing import Protocol
from urllib.parse import urlsplit

import numpy as np
import segno

from gemyahoo.features.dialogs.seat_rows import COMPUTERS
from gemyahoo.features.guests.table_guests import TableGuests
from gemyahoo.features.reports.chart_style import rows
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.alert import ask, confirm
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Event, Key
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.aes.speech.parts import listed, place_in_list
from gemyahoo.gem.vdi.canvas import Bits, Canvas, Write
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import Phrase, tr, worded
from gemyahoo.record.people import is_placeholder
from gemyahoo.rules.game import AT_HOME, LEVEL_NAMES, MAX_PLAYERS, Player
from gemyahoo.views.style.seat_names import player_names

_PLAYED_BY = (Option(None, Phrase("Played by guest")), Option(AT_HOME, Phrase("Played by host")), *COMPUTERS)
# Translators: in the list of guests, beside a name: who plays that card. Short.
_STAND_INS = {AT_HOME: Phrase("host"), **LEVEL_NAMES}
_STEPS = {"up": -1, "down": 1}


class Listener(Protocol):
    """Where guests come in."""

    @property
    def sites(self) -> list[str]:
        """The addresses that a link may begin with, the likeliest first; empty while the listener is shut."""

    @property
    def present(self) -> Container[str]:
        """The secrets of those who are connected."""

    @property
    def is_public(self) -> bool:
        """Whether a tunnel or a proxy leads there from other networks."""

    def link(self, site: str, secret: str) -> str: ...


async def are_the_same(app: Application, names: Sequence[str]) -> bool:
    """Whether the guests of the last game are to have these seats. Escape says no."""
    question = tr(
        "{names}: the same guests as before, who keep their links, or new ones?", names=", ".join(names)
    )
    default = 2 if any(map(is_placeholder, names)) else 1
    return await ask(app, question, {True: tr("The same"), False: tr("New ones")}, default=default)


async def show_guests(
    app: Application,
    table_guests: TableGuests,
    listener: Listener,
    copy: Callable[[str], bool],
    until_all_are_in: bool = False,
) -> None:
    async with app.dialog("guests") as form:
        dialog = _GuestsDialog(form, table_guests, listener, copy)
        while table_guests.players and not dialog.closed and (dialog.absent or not until_all_are_in):
            await dialog.work(app)


class _GuestsDialog:
    def __init__(
        self, form: Form, table_guests: TableGuests, listener: Listener, copy: Callable[[str], bool]
    ) -> None:
        self.closed = False
        self._form, self._table_guests, self._listener, self._copy = form, table_guests, listener, copy
        self._chosen, self._was_absent = 0, False
        self._site = ""
        self._copied = "", False
        """The link that COPY was last pressed for, and whether that worked."""
        form.cancel = "ok"
        form.drawings = {"code": self._code, "list": self._list, "link": self._link_lines}
        form.readings = {"list": self._spoken_row, "link": lambda: self._link}
        form.captions = {"list": tr("Guests"), "played_by": tr("Played by"), "site": tr("Address")}
        form.on_change, form.intercept = self._changed, self._step
        self._choose(next(iter(self.absent), 0))

    @property
    def absent(self) -> list[int]:
        """The rows of those who have a link, but are not connected."""
        secrets = (self._table_guests.secrets.get(player.guest) for player in self._table_guests.players)
        return [row for row, secret in enumerate(secrets) if secret and secret not in self._listener.present]

    async def work(self, app: Application) -> None:
        """Until a button has been answered, or somebody comes or goes."""
        if self._was_absent and self._chosen not in self.absent and self._secret and self.absent:
            # That code has been scanned, and the next guest is waiting with their phone.
            self._chosen = self.absent[0]
        self._choose(self._chosen)
        before, pressed = self._state(), []

        async def do() -> None:
            pressed.append(await self._form.do())

        await app.gem.unless(lambda: self._state() != before, do())
        match pressed:
            case ["list"]:
                row = (app.gem.mouse.at.y - self._form.root.rect_of(self._form["list"]).y) // self._row_h
                self._choose(row)
            case ["copy"]:
                self._copied = self._link, self._copy(self._link)
            case ["revoke"]:
                guest = self._player.guest
                if await confirm(
                    app, tr("Revoke this link? The seat stays, and gets a new one."), tr("Revoke")
                ):
                    self._table_guests.revoke(guest)
            case ["ok"]:
                self.closed = True

    def _state(self) -> object:
        return self.absent, self._table_guests.secrets, self._table_guests.players, self._listener.sites

    @property
    def _player(self) -> Player:
        players = self._table_guests.players
        return players[min(self._chosen, len(players) - 1)] if players else Player("")

    @property
    def _secret(self) -> str | None:
        return self._table_guests.secrets.get(self._player.guest)

    @property
    def _link(self) -> str:
        return self._listener.link(self._site, self._secret) if self._secret and self._listener.sites else ""

    @property
    def _row_h(self) -> int:
        return self._form["list"].rect.h // MAX_PLAYERS

    def _choose(self, row: int) -> None:
        form, sites = self._form, self._listener.sites
        self._chosen = max(0, min(row, len(self._table_guests.players) - 1))
        self._was_absent = self._chosen in self.absent
        self._site = self._site if self._site in sites else next(iter(sites), "")
        form.offer("played_by", _PLAYED_BY, self._player.stand_in)
        form.offer("site", [Option(site, urlsplit(site).hostname or site) for site in sites], self._site)
        form.show("site", len(sites) > 1)
        form.enable("played_by", self._table_guests.table.on_turn is not None)
        form.enable("copy", bool(self._link))
        form.enable("revoke", bool(self._secret))
        form.set_label("note", self._note())

    def _note(self) -> str:
        if not self._link:
            return ""
        if self._link == self._copied[0]:
            return (
                tr("The link is on the clipboard.")
                if self._copied[1]
                else tr("The link could not be copied.")
            )
        return (
            tr("Scan the code, or open this link:")
            if self._listener.is_public
            else tr("The phone must be on the same Wi-Fi.")
        )

    def _changed(self, name: str) -> None:
        if name == "site":
            self._site = self._form.choices[name]
        else:
            self._table_guests.hand_over(self._player.guest, self._form.choices[name])

    def _step(self, event: Event) -> bool:
        if isinstance(event, Key) and event.name in _STEPS:
            self._choose(self._chosen + _STEPS[event.name])
            return True
        return False

    def _code(self, room: Rect) -> Iterator[Mark]:
        look = self._form.gem.look
        if self._link:
            yield qr_mark(room, self._link, look.mode.shape)
        else:
            words = tr("Can't be reached") if self._secret else tr("Has no link")
            lines = marks.wrapped(words, look.font, room.w)
            places = rows(room.centred(room.w, len(lines) * look.ch), len(lines))
            for place, line in zip(places, lines, strict=True):
                yield marks.label(place, line, look.font, align=Align.CENTRE)

    def _list(self, room: Rect) -> Iterator[Mark]:
        look = self._form.gem.look
        names = player_names(tuple(self._table_guests.players))
        for row in range(len(names)):
            line, ink = Rect(room.x, room.y + row * self._row_h, room.w, self._row_h), BLACK
            if row == self._chosen:
                yield marks.fill(line, BLACK)
                ink = WHITE
            whereabouts = self._whereabouts(row)
            line = line.grown(-3, 0)
            width = line.w - look.small_font.width(f" {whereabouts}")
            name = marks.shortened(names[row], look.font, width, among=names)
            yield marks.label(line, name, look.font, ink)
            yield marks.label(line, whereabouts, look.small_font, ink, Align.RIGHT)

    def _whereabouts(self, row: int) -> str:
        if stand_in := self._table_guests.players[row].stand_in:
            return worded(_STAND_INS[stand_in])
        # Translators: beside a guest's name. Short.
        return tr("away") if row in self.absent else tr("connected")

    def _spoken_row(self) -> str:
        """The arrows go through the others."""
        names, row = player_names(tuple(self._table_guests.players)), self._chosen
        if row >= len(names):
            return ""
        return listed(names[row], self._whereabouts(row), place_in_list(row, len(names)))

    def _link_lines(self, room: Rect) -> Iterator[Mark]:
        """The secret has a line of its own where the whole would not fit."""
        look, link = self._form.gem.look, self._link
        site, mark, secret = link.partition("#")
        parts = [site, mark + secret]
        font = look.font if max(map(look.font.width, parts)) <= room.w else look.small_font
        for n, part in enumerate(parts):
            line = Rect(room.x, room.y + n * room.h // 2, room.w, room.h // 2)
            yield marks.fitted(line, part, font, align=Align.CENTRE)


def qr_mark(room: Rect, link: str, shape: tuple[int, int]) -> Mark:
    """As large as the room allows, with square modules on pixels of that shape."""
    return Mark(room, _paint, (link, shape))


@lru_cache(maxsize=8)
def _modules(link: str) -> Bits:
    """With the white border that a reader needs."""
    return np.array(list(segno.make_qr(link, error="L").matrix_iter(border=4)), bool)


def _paint(canvas: Canvas, room: Rect, link: str, shape: tuple[int, int]) -> None:
    modules, (across, down) = _modules(link), shape
    size = max(1, min(room.w // down, room.h // across) // len(modules))
    bits = modules.repeat(size * across, axis=0).repeat(size * down, axis=1)
    place = room.centred(*bits.shape[::-1])
    canvas.stencil(Point(place.x, place.y), bits, BLACK, Write.OPAQUE)
