"""A game in three windows: Dice, Score Card and High Scores."""

from collections.abc import Mapping, Sequence
from functools import partial

from gemyahoo.gem.aes.window import usable_desktop
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.record.high_scores import HighScore
from gemyahoo.rules.game import Game
from gemyahoo.table.changes import Change, Chosen, Laid, Noted, Scored, Thrown
from gemyahoo.views.card.card_font import CardType
from gemyahoo.views.card.card_window import FinishedCard, TableCard
from gemyahoo.views.dice.dice_window import DiceWindow
from gemyahoo.views.screen.gestures import Gestures
from gemyahoo.views.style.seat_names import seat_names
from gemyahoo.views.windows.clear_of_dice import part, scores_place, sides_of, within
from gemyahoo.views.windows.first_layout import LayoutParts, best_plan, first_layout, suits_the_card
from gemyahoo.views.windows.game_windows import GameWindows, open_alone
from gemyahoo.views.windows.scores_window import ScoresWindow
from gemyahoo.views.windows.window_places import WindowPlaces


class ThreeWindows(GameWindows):
    def __init__(self, gestures: Gestures) -> None:
        self._view = view = gestures.view
        self.ink = ink = CardType(view)
        self.card, self.dice = TableCard(gestures, ink), DiceWindow(gestures, ink)
        self.scores = ScoresWindow(view, view.table, ink, self.show_finished, self._clear_the_dice)
        self.kept = {"card": self.card, "dice": self.dice, "scores": self.scores}
        self.playing = self.dice, self.card
        self._shows_new_scores = False
        """Whether High Scores has opened by itself. If so, it leaves the next game its room."""
        self._planned_for: object = None
        self.places = WindowPlaces(view.gem, self)
        self._windows = LayoutParts(view, ink, self.card, self.dice, self.scores)
        view.reveal_cursor = self._reveal_cursor
        view.table.followers.append(self._follow)
        self.restyle()

    def restyle(self) -> None:
        view = self._view
        self._names = sorted(seat_names(view.table.game))
        # Searching for the best layout is slow, and this is all that it depends on.
        if (given := (view.gem.look, view.gem.language, view.preferences, self._names)) != self._planned_for:
            self.ink.restyle(partial(suits_the_card, self._windows))
            self._plan, self._planned_for = best_plan(self._windows), given
            self.card.name_w = self._plan.name_w
            self._first, self._low_dice = first_layout(self._windows, self._plan)
        self.dice.layout = self._low_dice if self.scores.is_open else self._plan.dice

    def first_layout(self) -> Mapping[str, Rect]:
        # The font and the dice depend on who plays.
        self.restyle()
        return self._first

    def show_first(self) -> None:
        """The card and the dice appear with a game, and not before."""
        for window in self.playing:
            if self._view.table.live and not window.is_open:
                window.open()
            elif window.is_open and not self._view.table.live:
                window.gem.unstack(window)

    def show_game(self) -> None:
        self.places.refit()
        for window in self.playing:
            window.open()

    def full_size_all(self) -> None:
        """As far as that leaves the dice in sight."""
        self.card.full()
        self.scores.full()
        if self.dice.is_open and (self.dice.is_covered or self.card.rect.meets(self.dice.rect)):
            self._raise_dice()
        self._clear_the_dice()

    def follow_turn(self) -> None:
        game = self._view.table.game
        self.card.reveal_seat(game.leaders[0] if game.finished else game.seat)

    def show_finished(self, game: Game, seat: int = 0) -> None:
        if self._view.table.live:
            open_alone(window := FinishedCard(self._view, self.ink, game))
            sides = sides_of(self.dice.rect, usable_desktop(window.gem.look))
            if window.least_w <= (side := max(sides, key=lambda side: side.w * side.h)).w:
                window.place(within(window.rect, side))
            window.reveal_seat(seat)
        else:
            self._view.table.show(game)
            self.show_game()
            self.card.reveal_seat(seat)

    @property
    def shows_game(self) -> bool:
        return True

    def status_place(self) -> Rect:
        return self.dice.status_place if self.dice.is_open else Rect(0, 0, 0, 0)

    def card_places(self) -> list[Rect]:
        layout, work, seats = self.card.layout, self.card.work, range(len(self._view.table.game.players))
        lefts = (work.x - self.card.offset.x + layout.seat_x(seat) for seat in seats)
        places = [work._replace(w=layout.labels_w), *(work._replace(x=x, w=layout.seat_w) for x in lefts)]
        return [place.clipped(work) for place in places]

    def reload_scores(self) -> None:
        self.scores.reload()

    def game_over(self, entered: Sequence[HighScore]) -> None:
        self.scores.reload(entered)
        if entered and not self._view.table.live:
            self._shows_new_scores = not self.scores.is_open
            self.scores.open()

    def _follow(self, change: Change) -> None:
        if sorted(seat_names(self._view.table.game)) != self._names:
            self.places.refit()
        if not isinstance(change, Chosen | Noted):
            self.follow_turn()
        if isinstance(change, Laid) and change.started:
            if self._shows_new_scores:
                self._shows_new_scores = False
                self.scores.close()
            self.show_game()
        elif isinstance(change, Scored) and not self._view.table.game.finished:
            self._view.moments.linger(self.card.reveal_seat, self.follow_turn)
        elif isinstance(change, Thrown) and self._view.my_turn:
            if not self.card.is_open or (self.scores.is_open and self.scores.rect.meets(self.card.rect)):
                self.card.open()
            if not self.dice.is_open or self.dice.is_covered:
                self._raise_dice()

    def _raise_dice(self) -> None:
        """Never over the boxes that they are to be scored in."""
        self.dice.open()
        if self.card.rect.meets(self.dice.rect):
            part(self.card, self.dice)
            self.follow_turn()
        self._clear_the_dice()

    def _clear_the_dice(self) -> None:
        """The dice make room for the high scores while those are open, and neither lies over the other."""
        scores, dice = self.scores, self.dice
        dice.layout = self._low_dice if scores.is_open else self._plan.dice
        dice.place(dice.rect)
        if scores.is_open and scores.rect.meets(dice.rect):
            scores.place(scores_place(scores, self.card.rect, dice.rect))

    def _reveal_cursor(self) -> None:
        if not self.card.is_open:
            self.card.open()
        self.card.reveal_cursor()
        if not self._view.in_sight(self._view.cursor):
            self.card.open()
