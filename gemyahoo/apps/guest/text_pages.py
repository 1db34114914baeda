"""The result, the review and the coach's warning."""

from collections.abc import Iterator

from gemyahoo.apps.guest.flow import Flow, fitting, squeezed
from gemyahoo.features.coaching.objection import Objection
from gemyahoo.features.reports.move_view import loss_figure, move_words
from gemyahoo.features.reports.story_page import turning_points
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, LIGHT_GREY, RED, YELLOW
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.game import Game
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.strategy.review import Decision, PlayerReview
from gemyahoo.views.dice.dice_marks import die_mark
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.screen.status import by_outcome, winners
from gemyahoo.views.style.art import picture
from gemyahoo.views.style.seat_names import seat_names

_LINE = 20
_DIE = 20
_TROPHY = 64


def result_page(flow: Flow, game: Game, seat: int) -> None:
    font, head = flow.font, flow.row(76)
    large = [flow.stage.fonts.font("Yahoo Sans", points) for points in (24, 18)]
    flow.marks += picture(flow.stage.app, "trophy", head._replace(w=_TROPHY))
    line = Rect(head.x + _TROPHY, head.centre.y - 26, head.w - _TROPHY, _LINE)
    flow.marks.append(squeezed(line, _verdict(game, seat), flow.fonts, align=Align.CENTRE))
    flow.marks.append(squeezed(line.moved(0, 26), winners(game), (*large, *flow.fonts), RED, Align.CENTRE))
    totals = [card.total for card in game.cards]
    figures = font.width(f" {max(totals)}", Effect.BOLD)
    for other in sorted(range(len(totals)), key=lambda other: -totals[other]):
        row = flow.row(28)._replace(h=29)
        words, wins = row.grown(-8, 0), f" wins: {game.wins[other]}" if game.tally else ""
        place = 1 + sum(total > totals[other] for total in totals)
        name = words._replace(w=words.w - figures - flow.fonts[1].width(wins))
        flow.marks += [marks.fill(row, YELLOW)] * (other == seat)
        flow.marks += (
            marks.ring(row, BLACK),
            squeezed(name, f"{place}. {seat_names(game)[other]}", flow.fonts),
            marks.label(words.moved(-figures, 0), wins, flow.fonts[1], BLUE, Align.RIGHT),
            marks.label(words, str(totals[other]), font, align=Align.RIGHT, effects=Effect.BOLD),
        )


def review_page(flow: Flow, game: Game, review: PlayerReview) -> None:
    font, line = flow.font, flow.row(2 * _LINE + 10)
    start, luck, skill = review.rounded()
    split = {"Start": str(start), "Luck": f"{luck:+}", "Skill": str(skill), "Total": str(review.total)}
    for n, (name, figure) in enumerate(split.items()):
        box = Rect(line.x + n * (line.w - 1) // 4, line.y, (line.w - 1) // 4 + 1, 2 * _LINE + 4)
        flow.marks += (
            marks.fill(box._replace(h=_LINE), LIGHT_GREY),
            marks.ring(box, BLACK),
            squeezed(box._replace(h=_LINE + 2), name, flow.fonts, align=Align.CENTRE),
            marks.label(box.moved(0, _LINE // 2 + 1), figure, font, align=Align.CENTRE, effects=Effect.BOLD),
        )
    for _, sentences in turning_points(game, review):
        flow.text(sentences, font=flow.fonts[1])
        flow.row(4)
    flow.text("Your costliest moves" if review.mistakes else "No move cost as much as a point.", BLUE)
    for mistake in review.mistakes:
        _mistake(flow, game, mistake)


def coach_page(flow: Flow, game: Game, objection: Objection) -> None:
    """The dice are not repeated, since they stay in sight."""
    if objection.reason:
        roomy = len(marks.wrapped(objection.reason, flow.font, flow.width)) <= 2
        flow.text(objection.reason, font=flow.fonts[not roomy])
    flow.text(objection.words, RED, fitting(flow.fonts[:2], [(objection.words, flow.width)]))
    indent = max(flow.font.width(f"{heading} ") for heading in ("Yours", "Better"))
    _move(flow, indent, "Yours", game, objection.choice, BLACK)
    _move(flow, indent, "Better", game, objection.better, BLUE)


def _verdict(game: Game, seat: int) -> str:
    won = "You have won," if seat in game.leaders else "The winner is"
    return by_outcome(game, "Well played,", won, "The win is shared by")


def _mistake(flow: Flow, game: Game, mistake: Decision) -> None:
    font, position = flow.font, mistake.position(game)
    flow.marks.append(marks.fill(flow.row(7).grown(0, -3), DARK_GREY))
    line, indent = flow.row(_DIE + 2), font.width("Round 00 ")
    flow.marks += (
        marks.label(line, f"Round {mistake.round}", font),
        *_dice(flow.stage, line.moved(indent, 0), tuple(sorted(mistake.dice))),
        marks.label(line, loss_figure(mistake.loss), font, RED, Align.RIGHT, Effect.BOLD),
    )
    _move(flow, indent, "Played", position, mistake.choice, BLACK)
    _move(flow, indent, "Better", position, mistake.better, BLUE)


def _move(flow: Flow, indent: int, heading: str, position: Game, choice: Choice, colour: int) -> None:
    font, line, words = flow.font, flow.row(_DIE + 2), move_words(position, choice)
    room = Rect(line.x + indent, line.y, line.w - indent, line.h)
    if font.width(words) > room.w:
        words = move_words(position, choice, short=True)
    flow.marks += marks.label(line, heading, font), squeezed(room, words, flow.fonts, colour)
    if isinstance(choice, Keep):
        flow.marks += _dice(flow.stage, room.moved(font.width(f"{words} "), 0), choice.faces)


def _dice(stage: Stage, line: Rect, faces: Dice) -> Iterator[Mark]:
    return (
        die_mark(stage, Rect(line.x + n * (_DIE + 2), line.y + 1, _DIE, _DIE), face)
        for n, face in enumerate(faces)
    )
