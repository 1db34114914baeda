"""Telling of trouble at once, from within a dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.gem.aes.alert import alert

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


async def tell_notices(app: GameApp) -> None:
    """An alert for each. A folder of broken fonts can bring hundreds, so the rest can be skipped."""
    system = app.system
    while system.has_notices():
        notice = system.notices.pop(0)
        if await alert(app, notice, ("Next", "Skip All") if system.notices else ("OK",)) == "Skip All":
            system.notices.clear()
