"""The result, the review and the coach's warning."""

from gemyahoo.apps.guest.flow import Flow, squeezed
from gemyahoo.features.coaching.objection import Objection
from gemyahoo.features.reports.move_view import dice_in_figures, kept_faces, loss_figure, move_words
from gemyahoo.features.reports.story_page import turning_points
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font_faces import OWN_SANS
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, LIGHT_GREY, RED, YELLOW
from gemyahoo.language import tr, worded
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.game import Game
from gemyahoo.strategy.moves import Choice
from gemyahoo.strategy.review import Decision, PlayerReview
from gemyahoo.views.dice.dice_marks import die_mark
from gemyahoo.views.screen.status import by_outcome, winners
from gemyahoo.views.style.art import picture
from gemyahoo.views.style.seat_names import seat_names
from gemyahoo.views.style.type_sizes import first_fitting

_LINE = 20
_DIE = 20
_TROPHY = 64


def result_page(flow: Flow, game: Game, seat: int) -> None:
    font, head = flow.font, flow.row(76)
    large = [flow.stage.fonts.font(OWN_SANS.name, points) for points in (24, 18)]
    flow.marks += picture(flow.stage.app, "trophy", head._replace(w=_TROPHY))
    line = Rect(head.x + _TROPHY, head.centre.y - 26, head.w - _TROPHY, _LINE)
    flow.marks.append(squeezed(line, _verdict(game, seat), flow.fonts, align=Align.CENTRE))
    flow.marks.append(squeezed(line.moved(0, 26), winners(game), (*large, *flow.fonts), RED, Align.CENTRE))
    totals = [card.total for card in game.cards]
    figures = font.width(f" {max(totals)}", Effect.BOLD)
    for other in sorted(range(len(totals)), key=lambda other: -totals[other]):
        row = flow.row(28)._replace(h=29)
        # Translators: how many games of the evening a player has won.
        wins = " " + tr("wins: {count}", count=game.wins[other]) if game.tally else ""
        words = row.grown(-8, 0)
        place = 1 + sum(total > totals[other] for total in totals)
        name = words._replace(w=words.w - figures - flow.narrow_font.width(wins))
        flow.marks += [marks.fill(row, YELLOW)] * (other == seat)
        flow.marks += (
            marks.ring(row, BLACK),
            squeezed(name, f"{place}. {seat_names(game)[other]}", flow.fonts),
            marks.label(words.moved(-figures, 0), wins, flow.narrow_font, BLUE, Align.RIGHT),
            marks.label(words, str(totals[other]), font, align=Align.RIGHT, effects=Effect.BOLD),
        )


def review_page(flow: Flow, game: Game, review: PlayerReview) -> None:
    font, line = flow.font, flow.row(2 * _LINE + 10)
    start, luck, skill = review.rounded()
    split = {
        tr("Start"): str(start),
        tr("Luck"): f"{luck:+}",
        tr("Skill"): str(skill),
        tr("Total"): str(review.total),
    }
    for n, (name, figure) in enumerate(split.items()):
        box = Rect(line.x + n * (line.w - 1) // 4, line.y, (line.w - 1) // 4 + 1, 2 * _LINE + 4)
        flow.marks += (
            marks.fill(box._replace(h=_LINE), LIGHT_GREY),
            marks.ring(box, BLACK),
            squeezed(box._replace(h=_LINE + 2), name, flow.fonts, align=Align.CENTRE),
            marks.label(box.moved(0, _LINE // 2 + 1), figure, font, align=Align.CENTRE, effects=Effect.BOLD),
        )
    for _, sentences in turning_points(game, review):
        flow.text(sentences, font=flow.narrow_font)
        flow.row(4)
    flow.text(tr("Your costliest moves") if review.mistakes else tr("No move cost as much as a point."), BLUE)
    for mistake in review.mistakes:
        _mistake(flow, game, mistake)


def coach_page(flow: Flow, game: Game, objection: Objection) -> None:
    """The dice are not repeated, since they stay in sight."""
    reason, cost = worded(objection.reason), worded(objection.words)
    if reason:
        roomy = len(marks.wrapped(reason, flow.font, flow.width)) <= 2
        flow.text(reason, font=flow.font if roomy else flow.narrow_font)
    flow.text(cost, RED, first_fitting((flow.font, flow.narrow_font), [(cost, flow.width)]))
    # Translators: before the player's own move; at most 8 letters.
    yours, better = tr("Yours"), tr("Better")
    indent = max(flow.font.width(f"{heading} ") for heading in (yours, better))
    _move(flow, indent, yours, game, objection.choice, BLACK)
    _move(flow, indent, better, game, objection.better, BLUE)


def _verdict(game: Game, seat: int) -> str:
    """The line above the winners' names."""
    # Translators: the name follows on the next line.
    won = tr("You have won,") if seat in game.leaders else tr("The winner is")
    # Translators: the names follow on the next line.
    return by_outcome(game, tr("Well played,"), won, tr("The win is shared by"))


def _mistake(flow: Flow, game: Game, mistake: Decision) -> None:
    font, position = flow.font, mistake.position(game)
    flow.marks.append(marks.fill(flow.row(7).grown(0, -3), DARK_GREY))
    line, played, better = flow.row(_DIE + 2), tr("Played"), tr("Better")
    headings = tr("Round {round}", round=game.rounds), played, better
    indent = max(font.width(f"{heading} ") for heading in headings)
    flow.marks += (
        marks.label(line, tr("Round {round}", round=mistake.round), font),
        marks.label(line, worded(loss_figure(mistake.loss)), font, RED, Align.RIGHT, Effect.BOLD),
    )
    _dice(flow, line.moved(indent, 0), tuple(sorted(mistake.dice)))
    _move(flow, indent, played, position, mistake.choice, BLACK)
    _move(flow, indent, better, position, mistake.better, BLUE)


def _move(flow: Flow, indent: int, heading: str, position: Game, choice: Choice, colour: int) -> None:
    line, words = flow.row(_DIE + 2), worded(move_words(position, choice))
    kept = kept_faces(choice)
    room = Rect(line.x + indent, line.y, line.w - indent - len(kept) * (_DIE + 2), line.h)
    if flow.font.width(words) > room.w:
        words = worded(move_words(position, choice, short=True))
    font = first_fitting(flow.fonts, [(words, room.w)])
    flow.marks += marks.label(line, heading, flow.font), marks.fitted(room, words, font, colour)
    _dice(flow, room.moved(min(room.w, font.width(f"{words} ")), 0), kept)


def _dice(flow: Flow, line: Rect, faces: Dice) -> None:
    flow.captions[line] = dice_in_figures(faces)
    flow.marks += (
        die_mark(flow.stage, Rect(line.x + n * (_DIE + 2), line.y + 1, _DIE, _DIE), face)
        for n, face in enumerate(faces)
    )
