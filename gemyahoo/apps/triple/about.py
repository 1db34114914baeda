"""The About dialog."""

from gemyahoo.table.app import GameApp


async def about_unless_registered(app: GameApp) -> None:
    pass
