"""The command that opens the screen."""

import argparse
import threading
from contextlib import ExitStack, suppress

from gemyahoo.assets import RESOURCES
from gemyahoo.cli.arguments import UsageError
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.modes import mode_named
from gemyahoo.host.window import Window
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.saved_game import read_game


def run(args: argparse.Namespace) -> None:
    with ExitStack() as ending:
        _check(args)
        _play(args, _open_window(args, ending), ending)


def _check(args: argparse.Namespace) -> None:
    """What is wrong with the command line is said in the terminal, before any window opens.

    A file decides the game.
    """
    if args.mode is not None:
        mode_named(args.mode)
    if args.file:
        args.game = read_game(args.file).variant.key
    if args.players and any(variant.refusal_of_players(len(args.players)) for variant in VARIANTS.values()):
        # Slow to import, and so left for the larger tables, which not every game can seat.
        from gemyahoo.cli.boot import first_game

        if refusal := first_game(args).refusal_of_players(len(args.players)):
            raise UsageError(f"--players: {refusal}")


def _open_window(args: argparse.Namespace, ending: ExitStack) -> Window:
    """That is mostly waiting, so a thread loads the program meanwhile."""
    loader = threading.Thread(target=_preload, args=[args], daemon=True)
    loader.start()
    try:
        window = ending.enter_context(Window("gemyahoo", args.windowed))
        window.set_icon(RESOURCES / "GEMYAHOO.PNG")
        window.cover_screen()
    finally:
        loader.join()
    return window


def _preload(args: argparse.Namespace) -> None:
    # Whatever goes wrong here does so again, and is reported, when it is really needed.
    with suppress(Exception):
        import gemyahoo.host.pygame_host  # noqa: F401
        from gemyahoo.cli.boot import preload

        preload(args)


def _play(args: argparse.Namespace, window: Window, ending: ExitStack) -> None:
    from gemyahoo.cli.boot import boot
    from gemyahoo.host.pygame_host import PygameHost
    from gemyahoo.host.speaker import PygameSpeaker

    speaker = None if args.mute else PygameSpeaker(held=True)
    gem, system = boot(args, ending.enter_context(PygameHost(window)), speaker)
    for end in (system.folder.close, system.sound.close, gem.shut_down):
        ending.callback(end)
    try:
        gem.settle()
        if speaker:
            speaker.release()
        gem.run()
    except GemYahooError:
        raise
    except Exception as bug:
        from gemyahoo.cli.bombs import report

        raise report(gem, system.folder.path, bug) from bug
