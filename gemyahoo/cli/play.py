"""The command that opens the screen."""

import argparse
import gc
from contextlib import ExitStack, closing, suppress
from importlib import import_module

from gemyahoo.assets import RESOURCES
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.modes import mode_named


def run(args: argparse.Namespace) -> None:
    # All that the start creates is there to stay, so looking for garbage in it is time lost.
    gc.disable()
    try:
        _check(args)
        _play(args)
    finally:
        gc.enable()


def _check(args: argparse.Namespace) -> None:
    """What is wrong with the command line is said in the terminal, before any window opens."""
    if args.mode is not None:
        mode_named(args.mode)
    if args.file:
        from gemyahoo.storage.saved_game import read_game

        read_game(args.file)


def _play(args: argparse.Namespace) -> None:
    from gemyahoo.host.pygame_host import PygameHost

    with PygameHost(args.windowed, "gemyahoo") as host:
        host.set_icon(RESOURCES / "GEMYAHOO.PNG")
        host.open_early(lambda: _preload(args))
        from gemyahoo.cli.boot import boot
        from gemyahoo.host.speaker import PygameSpeaker

        speaker = None if args.mute else PygameSpeaker(held=True)
        gem, system = boot(args, host, speaker)
        with closing(system.folder), closing(system.sound), ExitStack() as ending:
            ending.callback(gem.shut_down)
            try:
                gem.settle()
                gc.freeze()
                gc.enable()
                if speaker:
                    speaker.release()
                gem.run()
            except GemYahooError:
                raise
            except Exception as bug:
                from gemyahoo.cli.bombs import report

                raise report(gem, system.folder.path, bug) from bug


def _preload(args: argparse.Namespace) -> None:
    # Whatever goes wrong here does so again, and is reported, when it is really needed.
    with suppress(Exception):
        import_module("gemyahoo.cli.boot").preload(args)
