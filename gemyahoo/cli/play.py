"""The command that opens the screen."""

import argparse
from contextlib import closing

from gemyahoo.assets import RESOURCES
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.modes import mode_named
from gemyahoo.storage.saved_game import read_game


def run(args: argparse.Namespace) -> None:
    # What is wrong with the command line is said in the terminal, before any window opens.
    if args.mode is not None:
        mode_named(args.mode)
    if args.file:
        read_game(args.file)

    from gemyahoo.cli.boot import boot
    from gemyahoo.host.pygame_host import PygameHost
    from gemyahoo.host.speaker import PygameSpeaker

    with PygameHost(args.windowed, "gemyahoo") as host:
        host.set_icon(RESOURCES / "GEMYAHOO.PNG")
        gem, system = boot(args, host, None if args.mute else PygameSpeaker())
        with closing(system.folder), closing(system.sound):
            try:
                gem.run()
            except GemYahooError:
                raise
            except Exception as bug:
                from gemyahoo.cli.bombs import report

                raise report(gem, system.folder.path, bug) from bug
