"""The review's story of the game: each player's chance to win, and what moved the chosen one's most."""

from collections.abc import Sequence
from dataclasses import dataclass

from gemyahoo.features.reports import charts
from gemyahoo.features.reports.move_view import dice_in_figures, move_sentence, percent
from gemyahoo.features.reports.player_curves import Curves, Flag
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.gem.aes import marks
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import tr
from gemyahoo.rules.game import Game
from gemyahoo.strategy.review import Decision, PlayerReview, Swing
from gemyahoo.views.style.seat_names import seat_names


@dataclass(frozen=True)
class Caption:
    """The spot of the words about a decision. That of its flag is the decision itself."""

    about: Decision


def turning_points(game: Game, review: PlayerReview) -> list[tuple[Decision, str]]:
    """The throw and the choice that moved that player's chance most, each with a sentence about it."""
    names, found = seat_names(game), []
    if throw := review.biggest_throw:
        at = throw.at
        words = tr(
            "Biggest throw: {name} threw {dice} in round {round}.",
            name=names[at.seat],
            dice=dice_in_figures(at.dice),
            round=at.round,
        )
        found.append((at, f"{words} {_change(review.name, throw)}"))
    if choice := review.biggest_choice:
        at = choice.at
        move = move_sentence(at.position(game), at.choice)
        words = tr(
            'Biggest choice: {name} played "{move}" in round {round}.',
            name=names[at.seat],
            move=move,
            round=at.round,
        )
        found.append((at, f"{words} {_change(review.name, choice)}"))
    return found


def _change(name: str, swing: Swing) -> str:
    before, after = percent(swing.before), percent(swing.after)
    # Translators: of a player's chance to win.
    return tr("{name} went from {before} to {after}.", name=name, before=before, after=after)


def story_page(page: ReportPage, game: Game, reviews: Sequence[PlayerReview], chosen: int) -> None:
    style, points = page.style, turning_points(game, reviews[chosen])
    percents = [[100 * chance for chance in each.chances] for each in reviews]
    curves = Curves([each.name for each in reviews], percents, game.rounds, chosen)
    badge = charts.badge_size(style)
    indent, font = badge.x + 3 * style.unit.x, style.font if page.is_wide else style.small
    line_h = font.height + style.unit.y
    texts = [marks.wrapped(words, font, page.room.w - indent) for _, words in points]
    heights = [len(lines) * line_h + 3 * style.unit.y for lines in texts]
    page.heading(tr("Chance to win, in %, by round"))
    flags = [Flag(at.turn(game) + 1, at) for at, _ in points]
    curves.draw(page, page.take_chart(leaving=sum(heights)), flags, span=(0, 100))
    for number, ((at, words), lines, height) in enumerate(zip(points, texts, heights, strict=True), 1):
        page.spots[Caption(at)] = room = page.take(height)
        page.readings[room] = f"{number}. {words}"
        line = Rect(room.x + indent, room.bottom - len(lines) * line_h, room.w - indent, line_h)
        place = line._replace(x=room.x, w=badge.x).centred(*badge)
        page.draw(*charts.badge(style, place, number, curves.pens(style)[chosen][0]))
        page.draw(*(style.text(line.moved(0, n * line_h), text, font=font) for n, text in enumerate(lines)))
