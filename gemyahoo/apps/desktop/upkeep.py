"""The desktop's background tasks. None of them wakes an idle program."""

from gemyahoo.apps.desktop import memory
from gemyahoo.apps.desktop.disk import Disk
from gemyahoo.apps.desktop.icons import DISK, Icons
from gemyahoo.apps.desktop.items import Item, read_details
from gemyahoo.apps.desktop.window_slots import WindowSlots
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.storage.folder import DataFolder

_STALE = 2.0
"""Seconds after which even a move of the mouse makes us look for files that others have changed."""
_GAMES_A_BATCH = 60
_PAUSE = 0.03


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


async def read_games(app: Application, slots: WindowSlots, disk: Disk) -> None:
    """Replay the games that no index describes, a few at a time, as far as a window needs them."""
    gem = app.gem

    def wanted() -> tuple[Item, ...]:
        windows = reversed(slots.stack) if gem.front is app else ()
        return next(filter(None, (tuple(window.wanted[:_GAMES_A_BATCH]) for window in windows)), ())

    def input_so_far() -> object:
        return gem.actions, gem.mouse.at

    while True:
        await gem.until(wanted)
        # Replaying competes with drawing even from another thread, so it gives way to any input.
        before = input_so_far()
        await gem.sleep(_PAUSE)
        if input_so_far() != before:
            continue
        for item in wanted():
            disk.learn(item, await gem.offload(read_details, item))
            if input_so_far() != before:
                break
        for window in slots:
            window.listing.take_details()


async def remember(gem: Gem, slots: WindowSlots, data: DataFolder) -> None:
    """Note the windows as they change: nothing waits for the exit."""
    noted = slots.state()
    while True:
        await gem.until(lambda: slots.state() != noted)
        memory.write_windows(data, noted := slots.state())
