"""What a person's clicks and keys mean at the table."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field

from gemyahoo.gem.aes.alert import confirm
from gemyahoo.gem.aes.events import ARROWS, Button, Key, Mod, Press
from gemyahoo.gem.aes.graf import watch_box
from gemyahoo.gem.aes.mouse import DOUBLE_CLICK
from gemyahoo.gem.aes.screen import Layer, spot_rect
from gemyahoo.language import Phrase
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import ALL, DICE
from gemyahoo.sound.cues import Cue
from gemyahoo.views.screen.box_cursor import stepped
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.spots import ALL_DICE, ROLL, Die

_PEEK_KEYS = Mod.SHIFT | Mod.ALTERNATE
_DIE_KEYS = tuple(str(number) for number in range(1, DICE + 1))


@dataclass(eq=False)
class Gestures:
    view: TableView
    hurry: Callable[[], None]
    """For any input during a computer's turn."""
    new_game: Callable[[], Awaitable[object]]
    """What ROLL does while no game is on."""
    allows: Callable[[Cell | None], Awaitable[bool]]
    """Asked before scoring a cell or, given none, before throwing."""
    may_stand: bool = False
    """Whether ROLL with no die patterned ends the throwing."""
    _last_click: tuple[Hashable, float] | None = field(default=None, init=False)

    async def click(self, window: Layer, spot: Hashable | None, press: Press) -> None:
        """A press on a die, a button or a box, in any of the game's windows."""
        again = self._is_again(spot, press)
        # The second half of a double click must not throw or score again, nor undo the first.
        fresh = press.clicks == 1 and not again
        if spot is not None and self.view.table.computers_turn:
            self._hurry()
        elif spot in (ROLL, ALL_DICE):
            if fresh and await self._button(window, str(spot), press.button):
                await (self._roll if spot == ROLL else self._pattern_all)()
        elif isinstance(spot, Die) and press.button is Button.RIGHT:
            self._keep_face(spot.position, also=Mod.SHIFT in press.mods)
        elif isinstance(spot, Die):
            self._pick(spot.position, keep_face=again)
        elif isinstance(spot, Cell):
            mouse = self.view.gem.mouse
            if press.button is Button.LEFT and not press.mods & _PEEK_KEYS:
                if fresh:
                    await self._score(spot)
            elif self._may_score(spot):
                by_button = press.button is Button.RIGHT
                self.view.peek_at(
                    spot, lambda: Button.RIGHT in mouse.held if by_button else mouse.mods & _PEEK_KEYS
                )

    async def key(self, key: Key) -> None:
        view, table, self._last_click = self.view, self.view.table, None
        if key.mods & (Mod.CONTROL | Mod.ALTERNATE) or (key.repeat and key.name not in (*ARROWS, "tab")):
            return
        if table.computers_turn:
            self._hurry()
        elif key.name == "space" or (key.name == "return" and view.roll_is_default):
            await self._roll()
        elif key.name in _DIE_KEYS:
            self._pick(_DIE_KEYS.index(key.name), keep_face=Mod.SHIFT in key.mods)
        elif key.name == "0":
            await self._pattern_all()
        elif key.name == "tab" and self._may_pick():
            step = -1 if Mod.SHIFT in key.mods else 1
            view.die_cursor = (min(step, 0) if view.die_cursor is None else view.die_cursor + step) % DICE
        elif key.name == "insert" and view.die_cursor is not None:
            self._pick(view.die_cursor, keep_face=Mod.SHIFT in key.mods)
        elif key.name in ARROWS and self._has_dice():
            view.show_cursor(view.cursor and stepped(table.game, view.cursor, key.name))
        elif key.name == "return" and self._has_dice():
            await self._at_cursor()

    def _is_again(self, spot: Hashable | None, press: Press) -> bool:
        """Whether the last click was just now and on the same thing, however far the hand has slipped."""
        what, now = (spot, press.button), self.view.gem.now()
        last, self._last_click = self._last_click, (what, now)
        return last is not None and last[0] == what and now - last[1] <= DOUBLE_CLICK

    def _hurry(self) -> None:
        """The computer may be done before the hand is, and the next press must not throw a person's dice."""
        self.hurry()
        self.view.gem.echoes.spend()

    async def _at_cursor(self) -> None:
        """Nobody scores in a box without having seen the cursor there."""
        view = self.view
        if view.cursor and view.in_sight(view.cursor):
            await self._score(view.cursor)
        # Dice that were still tumbling may have landed patterned, and made ROLL the default.
        elif not view.roll_is_default:
            view.show_cursor()

    async def _roll(self) -> None:
        view, table = self.view, self.view.table
        # With Click Keeps the dice land patterned, and a second press would throw them away unseen.
        keeps = view.click_keeps
        unseen = keeps and view.tumble is not None
        if not table.live:
            await self.new_game()
        elif not self._my_turn() or unseen:
            return
        elif not table.may_throw:
            view.say(Phrase("Now click a box, or use the arrows."))
        elif table.to_throw:
            if keeps:
                view.gem.echoes.spend()
            if await self.allows(None):
                table.throw()
        elif self.may_stand:
            table.stand()
            view.say("")
        else:
            view.say(Phrase("First click the dice to throw again (keys 1-5)."))

    async def _pattern_all(self) -> None:
        if self._may_pick():
            self.view.table.pattern(frozenset() if self.view.table.patterned == ALL else ALL)

    async def _score(self, cell: Cell) -> None:
        if not self._may_score(cell):
            return
        view, game = self.view, self.view.table.game
        if view.preferences.confirm_zero and not any(game.entry(cell)):
            box = game.variant.box(cell.box).label
            question = Phrase("{box} gets 0 for these dice. Score it anyway?", box=box)
            # Another screen may lay another game on the table meanwhile.
            if not await confirm(view.app, question, Phrase("Score 0")) or view.table.game is not game:
                return
        if await self.allows(cell):
            view.table.score(cell)

    def _pick(self, position: int, keep_face: bool) -> None:
        if keep_face:
            self._keep_face(position)
        elif self._may_pick():
            self.view.table.pattern(self.view.table.patterned ^ {self.view.order[position]})

    def _keep_face(self, position: int, also: bool = False) -> None:
        """Pattern all dice that show another face; `also` spares those that are being kept already."""
        table = self.view.table
        if self._may_pick() and (dice := table.game.dice):
            face, among = dice[self.view.order[position]], table.patterned if also else ALL
            table.pattern(frozenset(place for place in among or ALL if dice[place] != face))

    async def _button(self, window: Layer, name: str, button: Button) -> bool:
        def show(down: bool) -> None:
            self.view.pressed = name if down else ""

        rect = spot_rect(window, name)
        return rect is not None and await watch_box(self.view.gem, rect, show, button)

    def _my_turn(self) -> bool:
        """Whether a move may be made here now. Asking ends a tumble."""
        if self.view.my_turn:
            self.view.land()
        return self.view.my_turn

    def _has_dice(self) -> bool:
        if not self._my_turn():
            return False
        if self.view.table.game.dice is None:
            self.view.say(Phrase("Throw first: click ROLL or press Space."))
        return self.view.table.game.dice is not None

    def _may_pick(self) -> bool:
        if not self._has_dice():
            return False
        if not self.view.table.game.throws_left:
            self.view.say(Phrase("No throws left. Click a box."))
        return self.view.table.game.throws_left > 0

    def _may_score(self, cell: Cell) -> bool:
        if not self._has_dice():
            return False
        if refusal := self.view.table.game.refusal(cell):
            # Translators: makes a sentence of the reason why a move is refused.
            self.view.say(Phrase("{reason}.", reason=refusal))
            self.view.sound(Cue.BELL)
        return not refusal
