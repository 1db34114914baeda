"""Everybody's cards as rows of text."""

from gemyahoo.gem.aes.speech.parts import listed
from gemyahoo.language import tr, worded
from gemyahoo.rules.game import Game
from gemyahoo.views.speech.sentences import column_name


def card_table(game: Game) -> tuple[tuple[str, ...], ...]:
    """A column for each of every card's. The last row has one total for each player."""
    variant = game.variant
    columns = [column_name(variant, column) for column in variant.columns]
    # Translators: read aloud; the heading of the column that names the card's rows.
    headings = tr("Box"), *(listed(player.name, column) for player in game.players for column in columns)
    shown = [row for section in variant.sections for row in section]
    # A single column's last sum is the total.
    rows = (
        (worded(row.label), *(entry for card in game.cards for entry in map(_figure, card.across(row))))
        for row in (shown[:-1] if variant.one_column else shown)
    )
    return headings, *rows, (tr("Total"), *map(str, game.totals))


def _figure(points: int | None) -> str:
    return "" if points is None else str(points)
