"""The winner's announcement."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from gemyahoo.features.dialogs.stretching import enlarged
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Event
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.aes.speech.parts import joined, listed
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE, YELLOW
from gemyahoo.language import Phrase, tr, tr_plural, worded
from gemyahoo.rules.game import MAX_PLAYERS, Game
from gemyahoo.table.table import Table
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.screen.status import by_outcome, winners
from gemyahoo.views.style.art import trophy
from gemyahoo.views.style.colours import ramp
from gemyahoo.views.style.seat_names import seat_names
from gemyahoo.views.style.type_sizes import announcing_font, first_fitting, narrowing_fonts, plain_fonts

# Translators: these six stand above the winner's name, in 28 letters.
_HEADINGS = Phrase("Well played,"), Phrase("The winner is"), Phrase("The win is shared by")
_REPLAY_HEADINGS = (
    Phrase("A replay. Well played,"),
    Phrase("A replay. The winner is"),
    Phrase("A replay. The winners are"),
)


class Standing(NamedTuple):
    name: str
    total: int
    honour: str
    wins: int | None
    """None before any rematch."""


async def announce(
    stage: Stage, table: Table, places: dict[int, int] | None, rematch: bool, is_undo: Callable[[Event], bool]
) -> str:
    """`places` are the ranks in the high scores, by seat, or None for a replay.

    Gives the button's name, or nothing if a guest has taken the last box back meanwhile.
    """
    async with stage.app.dialog(enlarged(partial(stage.app.resource.tree, "result"), stage.fonts)) as form:
        form.cancel = "ok"
        form.enable("rematch", rematch)
        form.enable("undo", may_undo := table.may_undo())
        form.intercept = lambda event: "undo" if may_undo and is_undo(event) else False
        _fill_in(form, stage, game := table.game, places)
        pressed = [""]

        async def do() -> None:
            pressed[0] = await form.do()

        await stage.gem.unless(lambda: table.game is not game, do())
        return pressed[0]


def _fill_in(form: Form, stage: Stage, game: Game, places: dict[int, int] | None) -> None:
    font = announcing_font(stage.fonts, form.gem.look)
    heading = by_outcome(game, *(_REPLAY_HEADINGS if places is None else _HEADINGS))
    shared = len(game.leaders) > 1
    names = (
        (winners(game), tr_plural("{n} player", "{n} players", len(game.leaders)))
        if shared
        else (winners(game),)
    )
    standings = _standings(game, places)
    form.drawings["plaque"] = partial(plaque_marks, stage)
    form.drawings["trophy"] = partial(trophy, stage.app)
    form.drawings["winner"] = cache(lambda room: winner_marks(stage, room, font, heading, names))
    form.drawings["rows"] = cache(lambda room: tuple(standing_marks(stage, room, font, standings)))
    form.readings["plaque"] = partial(_spoken_result, game)
    form.readings["rows"] = partial(_spoken_honours, standings)
    unused = MAX_PLAYERS - len(standings) + (not game.tally)
    form.close_up(form["rows"], form["rows"].rect.h * unused // (MAX_PLAYERS + 1))


def _standings(game: Game, places: dict[int, int] | None) -> list[Standing]:
    standings = []
    for seat, (name, card) in enumerate(zip(seat_names(game), game.cards, strict=True)):
        honour = (
            tr("Not counted")
            if places is None
            else tr("High score #{rank}", rank=places[seat])
            if seat in places
            else ""
        )
        standings.append(Standing(name, card.total, honour, game.wins[seat] if game.tally else None))
    return sorted(standings, key=lambda standing: -standing.total)


def _spoken_result(game: Game) -> str:
    from gemyahoo.views.speech.sentences import result

    return result(game)


def _spoken_honours(standings: Sequence[Standing]) -> str:
    return joined(
        listed(name, honour, "" if wins is None else tr("games won: {n}", n=wins))
        for name, _, honour, wins in standings
        if honour or wins is not None
    )


def plaque_marks(stage: Stage, room: Rect) -> list[Mark]:
    """Behind the cup and the winner's name."""
    return [marks.fill(room, _plaque_colours(stage)[0]), marks.ring(room, BLACK)]


def winner_marks(stage: Stage, room: Rect, font: Font, heading: str, names: Sequence[str]) -> list[Mark]:
    """The first of `names` that fits in some size, as large as it fits; else the last, cut short."""
    _, words, gold = _plaque_colours(stage)
    sizes = [*plain_fonts(stage.fonts, stage.gem.look, room.h // 2)]
    sizes = [each for each in sizes if ink_height(each) > ink_height(font)]
    sizes += narrowing_fonts(stage.fonts, font)
    fitting = ((name, each) for name in names for each in sizes if each.width(name) <= room.w)
    name, large = next(fitting, (marks.shortened(names[-1], sizes[-1], room.w), sizes[-1]))
    heading = worded(heading)
    font = first_fitting((font, stage.gem.look.small_font), [(heading, room.w)])
    upper, lower = (ink_height(each) + 2 for each in (font, large))
    line = room.centred(room.w, upper + lower)._replace(h=upper)
    return [
        marks.label(line, heading, font, words, Align.CENTRE),
        marks.label(line._replace(y=line.bottom, h=lower), name, large, gold, Align.CENTRE),
    ]


def standing_marks(stage: Stage, room: Rect, font: Font, standings: Sequence[Standing]) -> Iterator[Mark]:
    """A row for each, beneath a heading for the wins if there are any to count."""
    counted, digit = standings[0].wins is not None, font.width("0")
    names, pitch = [each.name for each in standings], room.h // (len(standings) + counted)
    # The honours take narrower print before the names do, and the names before they are cut.
    honours, wins_w = tuple(each.honour for each in standings), (font.width(tr("Wins")) + digit) * counted
    left = room.w - max(map(font.width, names)) - 7 * digit - wins_w
    small = first_fitting(narrowing_fonts(stage.fonts, font), [(honour, left) for honour in honours])
    rest_w = (max(map(small.width, honours)) + 2 * digit) * any(honours) + wins_w
    name_w = min(room.w - rest_w - 5 * digit, max(map(font.width, names)) + 6 * digit)
    name_font = stage.name_font(font, tuple(names), name_w)
    line = room.centred(name_w + 5 * digit + rest_w, room.h)._replace(h=pitch)
    if counted:
        yield marks.label(line, tr("Wins"), font, BLACK, Align.RIGHT)
    for number, (name, total, honour, wins) in enumerate(standings, counted):
        row = line.moved(0, number * pitch)
        yield marks.fitted(row._replace(w=name_w), name, name_font, among=names)
        yield marks.label(row._replace(w=name_w + 5 * digit), str(total), font, BLACK, Align.RIGHT)
        yield marks.label(row.moved(name_w + 7 * digit, 0), honour, small)
        if counted:
            yield marks.label(row, str(wins), font, BLACK, Align.RIGHT)


def _plaque_colours(stage: Stage) -> tuple[int, int, int]:
    """Of the plaque, its words and the name."""
    pens = stage.gem.look.mode.pens
    if pens > 16:
        return ramp("004")[0], WHITE, YELLOW
    return (BLACK, WHITE, YELLOW) if pens == 16 else (WHITE, BLACK, BLACK)
