"""The desktop's background tasks. None of them wakes an idle program."""

from gemyahoo.apps.desktop import memory
from gemyahoo.apps.desktop.folder_window import FolderWindow
from gemyahoo.apps.desktop.icons import DISK, Icons
from gemyahoo.apps.desktop.window_slots import WindowSlots
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.storage.folder import DataFolder

_STALE = 2.0
"""Seconds after which even a move of the mouse makes us look for files that others have changed."""


async def watch_folders(app: Application, slots: WindowSlots, icons: Icons) -> None:
    """Keep the windows up with the disk while the desktop is in front."""
    gem = app.gem

    async def next_look() -> None:
        actions, stale = gem.actions, gem.now() + _STALE
        await gem.until(
            lambda: gem.front is not app or (app.may_ask and (gem.actions != actions or gem.now() > stale))
        )

    while True:
        await gem.until(lambda: gem.front is app)
        if not app.windows and not icons.selected:
            icons.step_to(DISK)
        while gem.front is app:
            for window in slots:
                window.listing.refresh()
            await next_look()
        icons.select()


async def read_folders(app: Application, slots: WindowSlots) -> None:
    """List, read and sort between inputs, while the desktop is in front and has no dialog open."""
    gem = app.gem

    def next_window() -> FolderWindow | None:
        windows = reversed(slots.stack) if app.may_ask else ()
        return next((window for window in windows if window.has_work), None)

    while True:
        await gem.until(next_window)
        with gem.pointer("bee"):
            await gem.take_steps(map(FolderWindow.step, iter(next_window, None)))


async def remember(gem: Gem, slots: WindowSlots, data: DataFolder) -> None:
    """Note the windows as they change: nothing waits for the exit."""
    noted = slots.state()
    while True:
        await gem.until(lambda: slots.state() != noted)
        memory.write_windows(data, noted := slots.state())
