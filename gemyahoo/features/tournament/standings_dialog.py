"""The dialog that shows how a tournament stands."""

from collections.abc import Iterator
from functools import cache

from gemyahoo.features.dialogs.stretching import is_wide
from gemyahoo.features.tournament import words
from gemyahoo.features.tournament.board_style import board_style
from gemyahoo.features.tournament.bracket import Bracket
from gemyahoo.features.tournament.league_table import league_height, league_marks
from gemyahoo.features.tournament.spoken_standings import spoken_standings
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.objects import CENTRE, TedInfo
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import tr
from gemyahoo.rules.schedule import KNOCKOUT, SERIES, Fixture
from gemyahoo.rules.tournament import Tournament
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.art import picture


class StandingsDialog:
    def __init__(self, stage: Stage, form: Form, tournament: Tournament) -> None:
        self._app, self.form, self._style = stage.app, form, board_style(stage)
        board, height = form["board"], Bracket.height if tournament.terms.kind == KNOCKOUT else league_height
        form.close_up(board, board.rect.h - height(self._style, tournament, board.rect.h))
        form.cancel = "close"
        if tournament.terms.kind == SERIES:
            form.show("watch", False)
            gap = form["watch"].rect.right - form["close"].rect.right
            for button in form["cards"], form["close"]:
                button.rect = button.rect.moved(gap, 0)
        look, note = stage.gem.look, form["note"]
        self._note_font = look.font if is_wide(look) else look.small_font
        if is_wide(look):
            note.spec = TedInfo("", just=CENTRE)
            form.close_up(note, note.rect.h - look.ch)
        self.show(tournament)

    def show(self, tournament: Tournament, busy: bool = False) -> None:
        form, look, fixture = self.form, self._style.look, tournament.next
        self.tournament = tournament
        letters = form["next"].rect.w // look.cw
        stage = words.round_and_game(tournament, fixture) if fixture else ""
        title = words.title(tournament)
        heading = tr("{kind}: {stage}", kind=title, stage=stage) if stage else title
        form.set_label("heading", heading if len(heading) <= letters else stage or title)
        form.set_label("next", words.headline(tournament, letters))
        note = words.note(tournament, form["note"].rect.w // self._note_font.width("0"))
        form.set_label("note", tr("The computers are playing. Any key stops them.") if busy else note)
        # Translators: the button that resumes a tournament's game. At most 7 letters.
        play = tr("GO ON") if tournament.current else tr("PLAY")
        form.set_label("play", play if fixture else tr("NEW"))
        form.show("abandon", fixture is not None)
        form.show("podium", fixture is None)
        form.enable("watch", tournament.computers_only)
        form.enable("cards", bool(tournament.revealed))
        form.drawings["board"] = cache(lambda board: tuple(self._board(board)))
        form.readings["board"] = lambda: spoken_standings(tournament)

    async def pick_card(self) -> Fixture | None:
        """One of the games that may be seen, the latest first."""
        tournament, letters = self.tournament, self.form["next"].rect.w // self._style.look.cw - 8
        options = [
            Option(fixture, f"{fixture.number}. {words.outcome(tournament, fixture, letters)}")
            for fixture in reversed(tournament.revealed)
        ]
        picked = await self.form.pop_up("cards", options, None)
        return picked.value if picked else None

    def _board(self, board: Rect) -> Iterator[Mark]:
        if self.tournament.terms.kind != KNOCKOUT:
            yield from league_marks(self._style, self.tournament, board)
        else:
            bracket = Bracket(self._style, self.tournament, board)
            yield from bracket.marks()
            yield from picture(self._app, "trophy", bracket.trophy_room)
