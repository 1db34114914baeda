"""A knockout's bracket, as marks."""

from collections.abc import Iterator

from gemyahoo.features.tournament.board_style import BoardStyle, entrant_label, head_marks
from gemyahoo.features.tournament.words import ROUND_HEADINGS, called, entrant_names
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import CHEQUER, Align, Mark, bold_if_clear
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.gem.vdi.patterns import SOLID
from gemyahoo.language import tr, worded
from gemyahoo.rules.standings import WIN, Match, tally
from gemyahoo.rules.tournament import Tournament
from gemyahoo.views.windows.score_list import ASSISTED_LEGEND

_WIDEST_MATCH = 200
_LEAST_LETTERS = 15
"""A match's box that would hold fewer takes the small font."""


class Bracket:
    def __init__(self, style: BoardStyle, tournament: Tournament, board: Rect) -> None:
        self._style, self._tournament, self._rounds = style, tournament, tournament.schedule.bracket
        look = style.look
        self._head = board._replace(h=look.ch + 3)
        self._field = board._replace(y=self._head.bottom, h=board.h - self._head.h)
        self._column = board.w // len(self._rounds)
        self._width = min(self._column - board.w // 27, _WIDEST_MATCH)
        self._font = look.font if self._width >= _LEAST_LETTERS * look.cw else look.small_font
        self._line = min((self._field.h // len(self._rounds[0]) - 3) // 2, look.ch * 3 // 2 + 1)

    @staticmethod
    def height(style: BoardStyle, tournament: Tournament, most: int) -> int:
        return most if len(tournament.schedule.bracket) > 2 else most * 7 // 8

    @property
    def trophy_room(self) -> Rect:
        """Above the final."""
        final = self._box(len(self._rounds) - 1, 0)
        return final._replace(y=self._field.y, h=final.y - self._field.y)

    def marks(self) -> Iterator[Mark]:
        style, head = self._style, self._head
        yield marks.fill(self._field, style.stripe)
        yield from head_marks(style, head)
        for round, matches in enumerate(self._rounds):
            title = Rect(head.x + round * self._column, head.y, self._column, head.h - 1)
            yield marks.fitted(title, worded(ROUND_HEADINGS[len(matches)]), self._font, align=Align.CENTRE)
            for place, match in enumerate(matches):
                yield from self._link(round, place, match)
                yield from self._match(self._box(round, place), match, bye=round == 0)
        final = self._box(len(self._rounds) - 1, 0)
        if self._tournament.assisted:
            small, field = style.look.small_font, self._field
            foot = Rect(field.x, field.bottom - small.height - 1, field.w - 2, small.height)
            yield marks.label(foot, worded(ASSISTED_LEGEND), small, style.faint, Align.RIGHT)
        for champion in self._tournament.champions:
            below = final._replace(y=final.bottom + style.look.ch // 2, h=style.look.ch)
            everyone, (name,) = entrant_names(self._tournament), called(self._tournament, [champion])
            font = style.look.font
            yield entrant_label(
                style, below, name, everyone, font, style.accent, bold_if_clear(font), Align.CENTRE
            )

    def _box(self, round: int, place: int) -> Rect:
        field, count = self._field, len(self._rounds[round])
        cell = Rect(
            field.x + round * self._column, field.y + place * field.h // count, self._column, field.h // count
        )
        return cell.centred(self._width, 2 * self._line + 1)

    def _middle(self, box: Rect, line: int) -> int:
        return box.y + self._line // 2 + line * self._line

    def _link(self, round: int, place: int, match: Match) -> Iterator[Mark]:
        """The elbow from the winner to the next round; dotted until there is one."""
        if round + 1 < len(self._rounds):
            source, target = self._box(round, place), self._box(round + 1, place // 2)
            bend = (source.right + target.x) // 2
            taken = match.winner is not None
            start = self._middle(source, match.lines.index(match.winner)) if taken else source.centre.y
            end = self._middle(target, place % 2)
            for part in (
                Rect(source.right, start, bend - source.right, 1),
                Rect(bend, min(start, end), 1, abs(end - start) + 1),
                Rect(bend, end, target.x - bend, 1),
            ):
                yield marks.fill(part, self._style.accent if taken else BLACK, SOLID if taken else CHEQUER)

    def _match(self, box: Rect, match: Match, bye: bool) -> Iterator[Mark]:
        style = self._style
        if style.stripe != WHITE:
            yield marks.fill(box.moved(2, 2), style.rule)
        yield marks.fill(box, WHITE)
        for index, player in enumerate(match.lines):
            line = Rect(box.x + 1, box.y + 1 + index * self._line, box.w - 2, self._line - 1)
            if player is not None:
                yield from self._player(line, match, player)
            elif bye:
                # Translators: in the bracket, in place of an opponent. About 12 letters at most.
                yield marks.fitted(line.grown(-3, 0), tr("(bye)"), self._font, style.faint)
        yield marks.fill(box._replace(y=box.y + self._line, h=1), style.rule)
        yield marks.ring(box, BLACK)

    def _player(self, line: Rect, match: Match, player: int) -> Iterator[Mark]:
        """With the total of a single game, or else the number of games won."""
        style, font, tournament = self._style, self._font, self._tournament
        fared, won = tally(player, match.contests), match.winner == player
        single = tournament.terms.games == 1
        score = "" if not match.contests else str(fared.totals[-1] if single else fared.outcomes.count(WIN))
        colour = style.accent if won else BLACK if match.winner is None else style.faint
        if match.winner is None and tournament.next and player in tournament.next.players:
            yield marks.fill(line, style.lit if style.coloured else style.accent)
            colour = BLACK if style.coloured else WHITE
        room = line.grown(-3, 0)
        name = room._replace(w=room.w - (font.width(score) + 7) * bool(score))
        assisted, everyone = player in tournament.assisted_players, entrant_names(tournament)
        effects = bold_if_clear(font) if won else Effect.NONE
        yield entrant_label(style, name, everyone[player], everyone, font, colour, effects, assisted=assisted)
        yield marks.fitted(room, score, font, colour, Align.RIGHT, effects)
