"""One screen's view of a table: all that is shown there but is no part of the game."""

from collections.abc import Callable, Hashable

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.language import Phrase, worded
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import DICE
from gemyahoo.rules.game import Game
from gemyahoo.sound.cues import YAHOO_COMMENTS, Cue, Remark
from gemyahoo.sound.mixer import Sound
from gemyahoo.table.changes import Change, Chosen, Laid, Noted, Scored, Thrown
from gemyahoo.table.seats import HOME
from gemyahoo.table.table import Table
from gemyahoo.views.moments import feats
from gemyahoo.views.moments.moments import Moments
from gemyahoo.views.moments.tumble import Tumble, Tumbler
from gemyahoo.views.screen import commentary, narration
from gemyahoo.views.screen.box_cursor import starting_cell
from gemyahoo.views.screen.preferences import PACES, ROLL_SECONDS, Preferences
from gemyahoo.views.screen.stage import Stage

IN_PLACE = tuple(range(DICE))


class TableView(Stage):
    """Any number of these can follow one table. An animation only shows a move that is already made."""

    def __init__(
        self,
        app: Application,
        table: Table,
        fonts: FontLibrary,
        speaker: Sound,
        preferences: Preferences,
        screen: Hashable = HOME,
    ) -> None:
        super().__init__(app, fonts, speaker, preferences)
        self.table, self.screen = table, screen
        self.hover: Cell | None = None
        self.pressed = ""
        """The name of the button that the mouse holds down."""
        self.order = IN_PLACE
        """Which die lies at each position in the window."""
        self.die_cursor: int | None = None
        self.moments = Moments(app, fonts)
        self.reveal_cursor: Callable[[], None] = lambda: None
        """Brings the box cursor into sight; whoever lays out the windows sets it."""
        self.cursor: Cell | None = None
        """The box cursor, which is there only once a key or a hint has brought it up."""
        self.advised: Cell | None = None
        """The box that a hint has marked."""
        self.cursor_start: Cell | None = None
        """Where the cursor is to come up, if there is a better place than the usual."""
        self.coached: dict[Hashable, tuple[int, int]] = {}
        """By stretch of a player's game, the turn and throw at which the gentle coach spoke."""
        self._peek: Cell | None = None
        self._message: str | None = None
        self._tumbler = Tumbler(app, self.sound, self.land)
        table.followers.append(self.follow)

    @property
    def tumble(self) -> Tumble | None:
        return self._tumbler.tumble

    @property
    def my_turn(self) -> bool:
        """Whether the next move is to be made on this screen."""
        return (mover := self.table.mover) is not None and mover.screen == self.screen

    @property
    def next_person(self) -> str | None:
        """The name of the person on turn, at any screen; while a computer plays, that of the next one."""
        game, seats = self.table.game, self.table.seats
        in_order = ((game.seat + step) % len(seats) for step in range(len(seats)))
        return next((game.players[seat].name for seat in in_order if seats[seat].screen is not None), None)

    @property
    def click_keeps(self) -> bool:
        """Whether a click keeps a die for that person, rather than choosing it to be thrown."""
        own = self.table.store.family.person(self.next_person or "").click_keeps
        return self.preferences.click_keeps if own is None else own

    @property
    def roll_is_default(self) -> bool:
        """Whether Return presses the ROLL button, which then wears the default's border."""
        table = self.table
        return not table.live or (
            self.my_turn and table.may_throw and bool(table.to_throw) and not self.cursor
        )

    @property
    def peek(self) -> Cell | None:
        """The box whose score is shown on request, or that a computer is about to fill."""
        return self._peek or self.table.intended

    @property
    def pointed_at(self) -> Cell | None:
        """The box that the player here is considering."""
        cells = (self._peek, self.hover, self.cursor) if self.my_turn and not self.tumble else ()
        return next((cell for cell in cells if cell in self.table.game.worths), None)

    @property
    def message(self) -> str:
        """What stands in for the usual advice until the next move."""
        return self.said if self._message is None else worded(self._message)

    @property
    def said(self) -> str:
        return worded(narration.saying(self.table.said, self.table.game))

    def say(self, message: str) -> None:
        """Tell this screen alone, and its screen reader."""
        self._message = message
        self.gem.narrator.say(message)

    def sound(self, cue: Cue | None, remark: Remark | None = None) -> None:
        speaker, chosen = self.speaker, self.preferences
        if cue:
            super().sound(cue)
        if remark:
            speaker.dma = self.gem.machine.dma
            unfit = () if self.table.variant.has_yahoo else YAHOO_COMMENTS
            speaker.remark(remark, chosen.sound, chosen.comments, unfit)

    def show_cursor(self, cell: Cell | None = None) -> None:
        """Bring the cursor into sight: on that cell, or else where it was."""
        self.cursor = cell or self.cursor or self.cursor_start or starting_cell(self.table.game)
        self.cursor_start, self.hover, self._message = self.cursor, None, None
        self.reveal_cursor()

    def in_sight(self, spot: Hashable) -> bool:
        """Whether a spot of the game's windows is neither scrolled away nor covered."""
        places = ((window, spot_rect(window, spot)) for window in self.app.windows)
        return any(
            rect and not rect.empty and self.gem.window_at(rect.centre) is window for window, rect in places
        )

    def peek_at(self, cell: Cell, while_held: Callable[[], object]) -> None:
        """Show what a cell would score, until a button or key is let go."""

        async def watch() -> None:
            await self.gem.until(lambda: not while_held() or self._peek != cell)
            if self._peek == cell:
                self._peek = None

        self._peek = cell
        self.app.spawn(watch())

    def land(self) -> None:
        """End the tumble now: input never waits for an animation."""
        if self._tumbler.end():
            self._sort_dice()
            self._reset_patterns()
            self.sound(*commentary.after_throw(self.table.game))
            if feat := feats.of_throw(self.table.game):
                self.say(narration.five_alike(self.table.game))
                self.moments.celebrate(feat)

    def set_preferences(self, preferences: Preferences) -> None:
        kept, self.preferences = self.click_keeps, preferences
        if not self.tumble:
            self._sort_dice()
            if self.click_keeps != kept:
                self._reset_patterns()

    def set_click_keeps(self, keeps: bool) -> None:
        """For the next person to move. It holds at once, even for dice that lie."""
        table, name = self.table, self.next_person
        if name is None or keeps == self.click_keeps:
            return
        table.store.family.choose(name, click_keeps=keeps)
        if table.game.dice and table.may_throw and not (table.computers_turn or self.tumble):
            table.offer_again(keeps)
        if keeps:
            self.say(Phrase("A click keeps a die for {name}.", name=name))
        else:
            self.say(Phrase("A click picks a die to throw for {name}.", name=name))

    def follow(self, change: Change) -> None:
        if isinstance(change, Noted):
            return
        table, self.cursor, self.advised = self.table, None, None
        # What a computer has kept is there to be read until its next move.
        if not (isinstance(change, Thrown) and table.computers_turn and len(table.game.throws) > 1):
            self._message = None
        if isinstance(change, Chosen):
            self.sound(Cue.PICK)
            if table.computers_turn:
                self._message = narration.keeping(table.game, table.patterned)
            return
        self._tumbler.end()
        self._peek, self.cursor_start = None, change.undone if isinstance(change, Laid) else None
        if isinstance(change, Thrown):
            self._start_tumble(change)
            return
        self.die_cursor = None
        self._sort_dice()
        self._reset_patterns()
        if isinstance(change, Scored):
            self._show_score(change.before, table.game)
        else:
            self.moments.end()

    def _show_score(self, before: Game, after: Game) -> None:
        self.sound(*commentary.after_score(before, after))
        self.moments.land_score(before, after)
        self.moments.celebrate(feats.of_score(before, after, self.table.high_score))
        if before.player.computer:
            self._message = narration.scoring(before, after.turns[-1].cell)

    def _start_tumble(self, thrown: Thrown) -> None:
        seconds = 0 if thrown.hurried else ROLL_SECONDS[self.preferences.roll]
        if self.table.computers_turn:
            seconds = min(seconds, PACES[self.preferences.pace].tumble)
        self._tumbler.start(thrown.places, seconds)

    def _sort_dice(self) -> None:
        dice = self.table.game.dice
        sort = self.preferences.sorted_dice
        self.order = tuple(sorted(IN_PLACE, key=dice.__getitem__)) if dice and sort else IN_PLACE

    def _reset_patterns(self) -> None:
        """Where a click means "keep", whatever was not kept is ready to be thrown again; else no die is."""
        table = self.table
        if self.my_turn and table.game.dice and table.may_throw:
            table.offer_again(self.click_keeps)
