"""The page's real buttons: what each is called, where it is drawn, and what it tells the program."""

from collections.abc import Hashable, Iterator

from gemyahoo.apps.guest import words
from gemyahoo.apps.guest.seat import SCORE, Activated, GuestPage, GuestSeat
from gemyahoo.features.coaching.coach_dialog import LABELS
from gemyahoo.gem.aes.application import Application, Clicked, MenuPicked
from gemyahoo.gem.aes.commands import commands_of
from gemyahoo.gem.aes.events import Button, Press
from gemyahoo.gem.aes.kernel import Message
from gemyahoo.gem.aes.speech.outline import Control, Pane
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import tr, worded
from gemyahoo.rules.dice import DICE
from gemyahoo.views.speech import sentences
from gemyahoo.views.style.spots import ALL_DICE, ROLL, Die

_PRESS = Press(Point(0, 0), Button.LEFT)
_Offer = tuple[Control, Message | None]


def offers(app: Application, seat: GuestSeat) -> dict[Control, Message | None]:
    """In the order in which they are read."""
    return dict(_Offers(app, seat))


class _Offers:
    def __init__(self, app: Application, seat: GuestSeat) -> None:
        self._app, self._seat, self._view = app, seat, seat.view
        self._places: dict[Hashable, tuple[Pane, Rect]] = {}
        for window in app.windows:
            for sheet in filter(lambda sheet: sheet.spots, app.gem.screen.sheets_of(window)):
                # A card's headings do not scroll, and are no part of its pane.
                above = sheet.clip.y - window.work.y
                pane = Pane(type(window).__name__, sheet.clip, window.offset.y, window.size.y - above)
                self._places |= {spot: (pane, rect.moved(0, -above)) for spot, rect in sheet.spots.items()}

    def __iter__(self) -> Iterator[_Offer]:
        if self._seat.objection:
            for answer, label in LABELS.items():
                yield self._drawn(answer, worded(label), answer)
        elif self._seat.number is not None and self._view.table.on_turn is not None:
            yield from self._moves()
        if self._seat.card_shown is None and self._seat.situation.sees_table:
            yield self._drawn(GuestPage.CARD, tr("Back to the card"), GuestPage.CARD)
        yield from self._commands()

    def _moves(self) -> Iterator[_Offer]:
        view, table, game = self._view, self._view.table, self._view.table.game
        lying = None if view.tumble else game.dice
        may_throw = view.my_turn and table.may_throw and not view.tumble
        # Translators: read aloud; the button that throws the dice.
        yield self._move(ROLL, tr("Roll"), may_throw)
        for position, place in enumerate(view.order):
            name = sentences.die_name(position, lying[place]) if lying else tr("Die {die}", die=position + 1)
            control, message = self._move(Die(position), name, may_throw and lying)
            yield control._replace(pressed=bool(lying) and place in table.patterned), message
        if view.my_turn and lying:
            every = tr("Pick none") if len(table.patterned) == DICE else tr("Pick all five")
            yield self._move(ALL_DICE, every, may_throw)
            yield from (self._move(cell, sentences.box_name(game, cell), True) for cell in game.legal_cells)

    def _commands(self) -> Iterator[_Offer]:
        """Those of the menus. Some have a drawn button too, once the game is over."""
        app = self._app
        for command in commands_of(app.menus):
            if command.enabled(app):
                page = next((page for page, title in words.TITLES.items() if title is command.label), None)
                place = self._places.get(page, (None, None))
                control = Control(command.name, command.worded_name, command.name, *place)
                checked = bool(command.checked(app)) if command.spoken_state(app) else None
                yield control._replace(checked=checked), MenuPicked(command)

    def _move(self, spot: Hashable, name: str, enabled: object) -> _Offer:
        return self._drawn(spot, name, Activated(spot, self._seat.position) if enabled else None)

    def _drawn(self, spot: Hashable, name: str, meaning: Hashable | None) -> _Offer:
        pane, rect = self._places.get(SCORE if spot == ROLL and SCORE in self._places else spot, (None, None))
        if meaning is None:
            return Control(str(spot), name, "", pane, rect), None
        control = Control(str(spot), name, f"{spot} {self._seat.position}", pane, rect)
        return control, Clicked(self._app.windows[-1], meaning, _PRESS)
