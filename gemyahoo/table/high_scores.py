"""What both games' tables of high scores have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.storage.high_scores import HighScore

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp

LEGEND = "* seeded  + assisted"


def signs(score: HighScore) -> str:
    """The marks that `LEGEND` explains."""
    return "*" * score.seeded + "+" * score.assisted


async def open_card(app: GameApp, score: HighScore) -> None:
    if game := app.store.archived(score.game_id) if score.game_id else None:
        app.show_finished(game, score.seat)
    else:
        await alert(app, "No score card was kept for this entry.")


async def clear(app: GameApp) -> None:
    question = "Clear the high scores? A backup of them stays in the data folder."
    if await alert(app, question, ("Clear", "Cancel"), Icon.QUESTION, default=2) == "Clear":
        app.store.clear_high_scores()
        app.high_scores_changed()
