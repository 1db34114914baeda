"""The pages that take the card's place: the result, the review, the coach's warning, and plain text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gemyahoo.features.coaching.coach import Objection
from gemyahoo.features.reports.move_view import move_words
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, LIGHT_GREY, RED, YELLOW
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.game import Game
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.strategy.review import Mistake, PlayerReview
from gemyahoo.views.dice.dice_marks import die_mark
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.screen.status import by_outcome, winners
from gemyahoo.views.style.art import picture
from gemyahoo.views.style.seat_names import seat_names

_MARGIN = 12
_LINE = 20
_DIE = 20
_MISTAKE = 3 * (_DIE + 2) + 6


def own_game(game: Game, seat: int) -> Game:
    """One seat's turns, as if it had played alone."""
    turns = game.turns[seat :: len(game.players)]
    return replace(game, players=(game.players[seat],), cards=(game.cards[seat],), turns=turns)


def text_page(stage: Stage, room: Rect, paragraphs: Iterable[str]) -> Iterator[Mark]:
    font, line = stage.gem.look.font, room.grown(-_MARGIN)._replace(h=_LINE - 2)
    for paragraph in paragraphs:
        for text in marks.wrapped(paragraph, font, line.w):
            yield marks.label(line, text, font)
            line = line.moved(0, line.h)
        line = line.moved(0, line.h // 2)


def result_page(stage: Stage, room: Rect, game: Game, seat: int) -> Iterator[Mark]:
    font, large, inside = stage.gem.look.font, stage.fonts.font("Yahoo Sans", 24), room.grown(-_MARGIN)
    row_h = min(36, (inside.h - 72) // len(game.players))
    inside = inside.centred(inside.w, min(inside.h, 90 + row_h * len(game.players)))
    head = inside._replace(h=inside.h - row_h * len(game.players))
    yield from picture(stage.app, "trophy", head._replace(w=64))
    line = Rect(head.x + 64, head.centre.y - 28, head.w - 64, _LINE)
    yield marks.label(line, _verdict(game, seat), font, align=Align.CENTRE)
    yield marks.fitted(line.moved(0, 26), winners(game), large, RED, Align.CENTRE, Effect.BOLD)
    totals = [card.total for card in game.cards]
    row = Rect(inside.x, head.bottom, inside.w, row_h + 1)
    for other in sorted(range(len(totals)), key=lambda other: -totals[other]):
        words = row.grown(-8, 0)
        if other == seat:
            yield marks.fill(row, YELLOW)
        yield marks.ring(row, BLACK)
        place = 1 + sum(total > totals[other] for total in totals)
        yield marks.label(
            words,
            marks.shortened(
                f"{place}. {seat_names(game)[other]}", font, words.w - (120 if game.tally else 48)
            ),
            font,
        )
        yield marks.label(words, str(totals[other]), font, align=Align.RIGHT, effects=Effect.BOLD)
        if game.tally:
            yield marks.label(words.moved(-48, 0), f"wins: {game.wins[other]}", font, BLUE, Align.RIGHT)
        row = row.moved(0, row_h)


def review_page(stage: Stage, room: Rect, game: Game, review: PlayerReview) -> Iterator[Mark]:
    """`game` is the guest's `own_game`."""
    font, line = stage.gem.look.font, room.grown(-_MARGIN, -8)._replace(h=_LINE)
    start, luck, skill = review.rounded()
    split = {"Start": str(start), "Luck": f"{luck:+}", "Skill": str(skill), "Total": str(review.total)}
    for n, (name, figure) in enumerate(split.items()):
        box = Rect(line.x + n * (line.w - 1) // 4, line.y, (line.w - 1) // 4 + 1, 2 * _LINE + 4)
        yield from (marks.fill(box._replace(h=_LINE), LIGHT_GREY), marks.ring(box, BLACK))
        yield marks.label(box._replace(h=_LINE + 2), name, font, align=Align.CENTRE)
        yield marks.label(box.moved(0, _LINE // 2 + 1), figure, font, align=Align.CENTRE, effects=Effect.BOLD)
    line = line.moved(0, 2 * _LINE + 10)
    title = "Your costliest moves" if review.mistakes else "No move cost as much as a point."
    yield marks.label(line, title, font, effects=Effect.BOLD)
    place = Rect(line.x, line.bottom + 2, line.w, _MISTAKE)
    for mistake in review.mistakes[: (room.bottom - place.y) // _MISTAKE]:
        yield from _mistake(stage, place, game, mistake)
        place = place.moved(0, _MISTAKE)


def coach_page(stage: Stage, room: Rect, game: Game, objection: Objection) -> Iterator[Mark]:
    font = stage.gem.look.font
    step, indent = _DIE + 8, font.width("Better  ")
    line = room.centred(min(room.w - 2 * _MARGIN, 300), 4 * step + 4)._replace(h=_DIE)
    yield marks.label(line, objection.words, font, RED)
    yield marks.fill(Rect(line.x, line.bottom + 4, line.w, 1), DARK_GREY)
    line = line.moved(0, step + 4)
    yield marks.label(line, "Dice", font, DARK_GREY)
    yield from _dice(stage, line.moved(indent, 0), tuple(sorted(game.dice or ())))
    yield from _move(stage, line.moved(0, step), indent, "Yours", game, objection.choice, BLACK)
    yield from _move(stage, line.moved(0, 2 * step), indent, "Better", game, objection.better, BLUE)


def _verdict(game: Game, seat: int) -> str:
    won = "You have won," if seat in game.leaders else "The winner is"
    return by_outcome(game, "Well played,", won, "The win is shared by")


def _mistake(stage: Stage, place: Rect, game: Game, mistake: Mistake) -> Iterator[Mark]:
    font, position = stage.gem.look.font, mistake.position(game, 0)
    line, indent = Rect(place.x, place.y + 4, place.w, _DIE), font.width("Round 00 ")
    yield marks.fill(place._replace(h=1), DARK_GREY)
    yield marks.label(line, f"Round {mistake.round}", font)
    yield from _dice(stage, line.moved(indent, 0), tuple(sorted(mistake.dice)))
    yield marks.label(line, f"-{mistake.cost:.1f}", font, RED, Align.RIGHT, Effect.BOLD)
    for word, choice, colour in ("Played", mistake.choice, BLACK), ("Better", mistake.better, BLUE):
        line = line.moved(0, _DIE + 2)
        yield from _move(stage, line, indent, word, position, choice, colour)


def _move(
    stage: Stage, line: Rect, indent: int, heading: str, position: Game, choice: Choice, colour: int
) -> Iterator[Mark]:
    font, words = stage.gem.look.font, move_words(position, choice)
    if font.width(words) > line.w - indent:
        words = marks.shortened(move_words(position, choice, short=True), font, line.w - indent)
    yield marks.label(line, heading, font, DARK_GREY)
    yield marks.label(line.moved(indent, 0), words, font, colour)
    if isinstance(choice, Keep):
        yield from _dice(stage, line.moved(indent + font.width(f"{words} "), 0), choice.faces)


def _dice(stage: Stage, line: Rect, faces: Dice) -> Iterator[Mark]:
    return (
        die_mark(stage, Rect(line.x + n * (_DIE + 2), line.y, _DIE, _DIE), face)
        for n, face in enumerate(faces)
    )
